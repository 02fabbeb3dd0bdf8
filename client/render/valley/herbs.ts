import { Matrix4, Vector3 } from "three";
import type { Valley } from "../../../shared/content/wilds/types.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { dampFactor, lerp, pointOnCircle, TAU } from "../primitives/maths.ts";
import { ModelBuilder } from "../primitives/model-builder.ts";
import { HEALING_GREEN, hexToRgb, lerpColour, WHITE } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { addCrystal, addTube } from "../primitives/shapes.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import { toGroundPoint, type GroundPoint } from "./terrain/terrain-height.ts";

const SPROUT = { size: 0.38, dye: hexToRgb("#4a6a60") };

function herbModel(): ModelBuilder {
  const model = new ModelBuilder(37);
  const leaf = { colour: hexToRgb("#1f7a55"), tip: hexToRgb("#7fe6a8"), glow: 0.35 };
  const bud = { colour: hexToRgb("#b8b8b8"), tip: WHITE, glow: 1, dye: 1 };
  for (let blade = 0; blade < 6; blade++) {
    const along = (away: number, height: number) => pointOnCircle((blade / 6) * TAU, away, height);
    addTube(
      model,
      3,
      [
        [0, 0, 0, 0.03],
        [...along(0.35, 0.3), 0.17],
        [...along(0.72, 0.28), 0],
      ],
      leaf,
    );
  }
  for (let stem = 0; stem < 3; stem++) {
    const along = (away: number, height: number) =>
      pointOnCircle((stem / 3) * TAU, away, height + 0.12 * stem);
    addCrystal(model, along(0.08, 0.3), along(0.3, 0.9), 0.15, bud);
  }
  return model;
}

/** Each herb: a dull sprout, or in bloom and aglow. */
export class HerbPlants {
  private readonly batch: InstancedRig;
  private readonly herbs: {
    id: string;
    at: GroundPoint & { y: number };
    growth: number;
    wasGrown: boolean;
  }[];
  private readonly bones = [new Matrix4()] as const;
  private readonly size = new Vector3();

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
    { herbs }: Valley,
  ) {
    this.herbs = Object.entries(herbs).map(([id, at]) => ({
      id,
      at: { ...toGroundPoint(at), y: 0.4 },
      growth: 0,
      wasGrown: false,
    }));
    const capacity = Math.max(1, this.herbs.length);
    this.batch = stage.mount(
      new InstancedRig(herbModel(), { bones: 1, capacity, layer: RENDER_ORDER.scenery, style: "solid" }),
    );
    this.batch.mesh.castShadow = false;
  }

  draw({ frame, idleClock, deltaSeconds, jumped, isInView }: ValleyRenderContext): void {
    const { circles, particles, sprites } = this.effects;
    for (const herb of this.herbs) {
      const { at } = herb;
      const isGrown = frame.grownHerbs.includes(herb.id);
      if (herb.wasGrown && !isGrown && !jumped) {
        particles.emit(PARTICLE_PRESETS.crosses, at, 6, 0.8);
        this.effects.shockwave(at, 2, HEALING_GREEN);
      }
      herb.wasGrown = isGrown;
      const growth = (herb.growth = lerp(
        herb.growth,
        Number(isGrown),
        jumped ? 1 : dampFactor(7, deltaSeconds),
      ));
      if (!isInView(at, 2)) continue;
      this.bones[0]
        .makeRotationY(at.x + 0.12 * Math.sin(idleClock * 1.5 + at.z))
        .scale(this.size.setScalar(lerp(SPROUT.size, 1, growth)))
        .setPosition(at.x, 0, at.z);
      this.batch.add(this.bones, { dye: lerpColour(SPROUT.dye, HEALING_GREEN, growth), shine: growth });
      sprites.glow(at, 2, HEALING_GREEN, 0.35 * growth);
      circles.add(at, { radius: 1.5, colour: HEALING_GREEN, opacity: 0.3 * growth, light: 0.6 });
      particles.emit(PARTICLE_PRESETS.mending, at, 2 * growth * deltaSeconds, 0.5);
    }
  }
}
