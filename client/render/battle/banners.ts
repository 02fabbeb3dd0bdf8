import { Matrix4 } from "three";
import { IRON_PAINT } from "../arena/props.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { pointOnCircle, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { addBox, addPolygon, addSpike, transformMatrix } from "../primitives/shapes.ts";
import { teamColour } from "./formation.ts";
import { RING_RADIUS, scaleToClearCamera } from "./ring-model.ts";

const TOP = 4.1;
const PANELS = 4;
const PANEL = { half: 0.62, drop: 0.62 };
/** From straight behind the ring, to either side. */
const TURNS = [0.078, 0.185];
const CLOTH: FacePaint = { colour: hexToRgb("#c4c4c4"), dye: 1, glow: 0.5, grain: 0.02 };
const BRAID: FacePaint = { colour: WHITE, glow: 0.4 };

/** A pole on the first bone, and a cloth of panels, each hinged on the one above. */
function bannerModel(): ModelBuilder {
  const model = new ModelBuilder(33);
  const { half, drop } = PANEL;
  addBox(model, [0, TOP / 2, -0.12], [0.13, TOP + 0.6, 0.13], IRON_PAINT);
  addBox(model, [0, TOP, 0], [half * 2.5, 0.1, 0.1], IRON_PAINT);
  addSpike(model, [0, TOP + 0.3, -0.12], [0, TOP + 0.85, -0.12], 0.14, BRAID);
  const sew = (paint: FacePaint, z: number, ...outline: [number, number][]) =>
    addPolygon(
      model,
      outline.map(([x, y]): Vec3Tuple => [x, y, z]),
      [0, 0, -1],
      paint,
    );
  for (let panel = 1; panel <= PANELS; panel++) {
    model.bone = panel;
    for (const x of [-half, half]) {
      const hem = panel === PANELS ? -drop * 1.3 : -drop;
      sew(CLOTH, 0, [0, 0], [x, 0], [x, hem], [0, panel === PANELS ? -drop * 0.3 : -drop]);
      sew(BRAID, 0.02, [x * 0.88, 0], [x, 0], [x, hem], [x * 0.88, hem]);
    }
    if (panel === 2) sew(BRAID, 0.03, [0, 0.1], [0.27, -drop / 2], [0, -drop - 0.1], [-0.27, -drop / 2]);
  }
  return model;
}

/** Each side's colours, flying behind its half of the ring. */
export class TeamBanners extends InstancedRig {
  constructor() {
    super(bannerModel(), {
      bones: PANELS + 1,
      capacity: 2 * TURNS.length,
      layer: RENDER_ORDER.scenery,
      style: "solid",
    });
  }

  draw(clock: number, storm: number, cameraYaw: number): void {
    for (const facing of [1, -1] as const) {
      for (const turn of TURNS) {
        const angle = (-facing * turn - 0.25) * TAU;
        const size = scaleToClearCamera(angle, cameraYaw);
        if (size === 0) continue;
        const pole = transformMatrix(pointOnCircle(angle, RING_RADIUS + 1.3), facing * turn * 3, 0, size);
        const hinge = pole.clone().multiply(new Matrix4().makeTranslation(0, TOP, 0.08));
        const panels = Array.from({ length: PANELS }, (_, panel) => {
          const wave = Math.sin(clock * 2.4 - panel * 1.1 + turn * 20 + facing);
          const bone = hinge
            .multiply(new Matrix4().makeRotationX(-0.05 - (0.12 + 0.2 * storm) * wave))
            .clone();
          hinge.multiply(new Matrix4().makeTranslation(0, -PANEL.drop, 0));
          return bone;
        });
        this.add([pole, ...panels], { dye: teamColour(facing) });
      }
    }
  }
}
