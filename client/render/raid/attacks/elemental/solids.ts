import { Matrix4, Vector3, type Vector3Like } from "three";
import { InstancedRig } from "../../../primitives/instanced-rig.ts";
import { pointOnCircle, TAU } from "../../../primitives/maths.ts";
import { faceVertex, ModelBuilder, type FacePaint } from "../../../primitives/model-builder.ts";
import { hexToRgb, WHITE, type Rgb } from "../../../primitives/palette.ts";
import { RENDER_ORDER } from "../../../primitives/render-order.ts";
import { addSpike, addTube, transformMatrix } from "../../../primitives/shapes.ts";
import type { RenderStage } from "../../../stage/stage.ts";
import type { Spot } from "../area-spots.ts";

/** A fluid's own colour, and that of its foam. */
export interface FluidColours {
  dye: Rgb;
  trim: Rgb;
}

const FOAM: FacePaint = { colour: hexToRgb("#d8e4ea"), tip: WHITE, trim: 1, glow: 0.75, grain: 0.06 };

/** One metre high and one in radius at its foot, streaked with foam. */
function spoutModel(): ModelBuilder {
  const model = new ModelBuilder(11);
  const body = { colour: hexToRgb("#8894a8"), tip: WHITE, dye: 1, glow: 0.85, grain: 0.15 };
  // prettier-ignore
  addTube(model, 9, [[0, 0, 0, 1.1], [0, 0.08, 0, 0.62], [0, 0.4, 0, 0.46], [0, 0.8, 0, 0.58], [0, 0.95, 0, 0.4], [0, 1, 0, 0]], body, 0.12);
  for (let streak = 0; streak < 6; streak++) {
    const angle = (streak / 6) * TAU;
    addSpike(
      model,
      pointOnCircle(angle, 0.5, model.random(0.85, 0.95)),
      pointOnCircle(angle + 0.5, 0.5, model.random(0.1, 0.5)),
      0.17,
      FOAM,
      3,
    );
  }
  return model;
}

/** One metre high, and hot where it leaves the ground. It leans towards +z. */
function rockModel(): ModelBuilder {
  const model = new ModelBuilder(13);
  const hot = { colour: hexToRgb("#ffb347"), tip: hexToRgb("#6b3a1c"), glow: 0.9, grain: 0.1 };
  const stone = { colour: hexToRgb("#4a4038"), tip: hexToRgb("#e0cdae"), glow: 0.2, grain: 0.18 };
  // prettier-ignore
  addTube(model, 5, [[0, 0, 0, 0.4], [0, 0.14, 0.02, 0.37], [0.03, 0.66, 0.12, 0.24], [-0.04, 1, 0.22, 0]], (_, ring) => (ring ? stone : hot), 0.18);
  return model;
}

/** A piece of floor, with its top at the origin. */
function slabModel(): ModelBuilder {
  const model = new ModelBuilder(14);
  // prettier-ignore
  addTube(model, 5, [[0, -0.35, 0, 0.9], [0, 0, 0, 1.05]], { colour: hexToRgb("#2c2d33"), tip: hexToRgb("#5f646d"), glow: 0.2, grain: 0.1 }, 0.2);
  return model;
}

/** From the wave's back, over its crest and its lip, to its foot: how far ahead, how high, and how bright. */
// prettier-ignore
const PROFILE = [[-2.3, -0.3, 0.4], [-1.2, 0.25, 0.55], [-0.6, 0.72, 0.8], [-0.25, 0.94, 1], [0.05, 1, 1], [0.3, 0.8, 1],
  [-0.08, 0.74, 0.95], [-0.22, 0.4, 0.55], [0, 0.08, 0.8], [0.16, -0.3, 1]] as const;
const FOAMING_BANDS = [4, 8];

/** A piece of a breaking wave one metre high, from 0 to 1 along x, that runs towards +z. */
function surfModel(): ModelBuilder {
  const model = new ModelBuilder(12);
  const rows = PROFILE.map(([z, y, along]) =>
    [0, 0.5, 1].map((x) =>
      faceVertex(
        x === 0.5 ? [x, y + model.random(-0.05, 0.05), z + model.random(-0.09, 0.09)] : [x, y, z],
        along,
      ),
    ),
  );
  const body = { colour: hexToRgb("#101828"), tip: WHITE, dye: 1, glow: 0.75, grain: 0.1 };
  rows.forEach((row, band) => {
    const next = rows[band + 1];
    for (let column = 0; next && column < 2; column++) {
      const [a, b, c, d] = [row[column], row[column + 1], next[column], next[column + 1]];
      if (!a || !b || !c || !d) continue;
      const inside = new Vector3(0, a.at.z - c.at.z, c.at.y - a.at.y).add(a.at);
      for (const face of [
        [a, b, c],
        [b, d, c],
      ])
        model.face(face, inside, FOAMING_BANDS.includes(band) ? FOAM : body);
    }
  });
  for (const x of [0.2, 0.7])
    addSpike(model, [x, 0.88, 0.15], [x, model.random(0.5, 0.65), 0.45], 0.16, FOAM, 3);
  return model;
}

/** Columns and walls of water or lava, rocks and slabs, in a draw call each. None casts a shadow. */
export class Solids {
  private readonly spouts: InstancedRig;
  private readonly surf: InstancedRig;
  private readonly rocks: InstancedRig;
  private readonly slabs: InstancedRig;
  private readonly bones = [new Matrix4()] as const;
  private readonly size = new Vector3();

  constructor(stage: RenderStage) {
    const mount = (model: ModelBuilder, capacity: number, layer: number) => {
      const rig = stage.mount(new InstancedRig(model, { bones: 1, capacity, layer, style: "solid" }));
      rig.mesh.castShadow = false;
      return rig;
    };
    // As with a boss, the next marker shows through these.
    this.spouts = mount(spoutModel(), 40, RENDER_ORDER.giants);
    this.rocks = mount(rockModel(), 200, RENDER_ORDER.giants);
    this.slabs = mount(slabModel(), 210, RENDER_ORDER.giants);
    // Its own marker would tint it red.
    this.surf = mount(surfModel(), 120, RENDER_ORDER.heroes);
  }

  /** It leans along its spot's blow, and is under the floor when `risen` is 0. */
  addRock({ x, z, angle }: Spot, height: number, risen: number, seed: number): void {
    if (risen === 0) return;
    const width = height * (0.75 + 0.25 * risen);
    this.bones[0]
      .makeRotationY(TAU / 4 - angle + Math.sin(seed))
      .scale(this.size.set(width, height * risen, width))
      .setPosition(x, 0, z);
    this.rocks.add(this.bones, { dye: WHITE });
  }

  addSlab({ x, y, z }: Vector3Like, yaw: number, tilt: number): void {
    this.slabs.add([transformMatrix([x, y, z], yaw, tilt)], { dye: WHITE });
  }

  addSpout({ x, z }: Vector3Like, radius: number, height: number, yaw: number, colours: FluidColours): void {
    if (height < 0.05) return;
    this.bones[0]
      .makeRotationY(yaw)
      .scale(this.size.set(radius, height, radius))
      .setPosition(x, 0, z);
    this.spouts.add(this.bones, colours);
  }

  /** A piece of a wave that runs along `angle`, from its right end to its left. Each end is sunk or lifted by its `y`. */
  addSurf(from: Vector3Like, to: Vector3Like, angle: number, height: number, colours: FluidColours): void {
    // prettier-ignore
    this.bones[0].set(
      to.x - from.x, 0, height * Math.cos(angle), from.x,
      to.y - from.y, height, 0, from.y,
      to.z - from.z, 0, height * Math.sin(angle), from.z,
      0, 0, 0, 1,
    );
    this.surf.add(this.bones, colours);
  }
}
