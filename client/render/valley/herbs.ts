import { Matrix4, Vector3 } from "three";
import type { Valley } from "../../../shared/content/wilds/types.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { LAYER } from "../kit/layers.ts";
import { catchUp, mix, onCircle, TAU } from "../kit/maths.ts";
import { Model } from "../kit/model.ts";
import { blend, HEALING, rgb, WHITE } from "../kit/palette.ts";
import { crystal, tube } from "../kit/shapes.ts";
import { Troupe } from "../kit/troupe.ts";
import type { Stage } from "../stage/stage.ts";
import { spotOf, type Spot } from "./land/lie.ts";
import type { Moment } from "./moment.ts";

const SPROUT = { size: 0.38, dye: rgb("#4a6a60") };

function herbModel(): Model {
  const model = new Model(37);
  const leaf = { colour: rgb("#1f7a55"), tip: rgb("#7fe6a8"), glow: 0.35 };
  const bud = { colour: rgb("#b8b8b8"), tip: WHITE, glow: 1, dye: 1 };
  for (let blade = 0; blade < 6; blade++) {
    const along = (away: number, height: number) => onCircle((blade / 6) * TAU, away, height);
    tube(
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
    const along = (away: number, height: number) => onCircle((stem / 3) * TAU, away, height + 0.12 * stem);
    crystal(model, along(0.08, 0.3), along(0.3, 0.9), 0.15, bud);
  }
  return model;
}

/** Each herb: a dull sprout, or in bloom and aglow. */
export class Herbs {
  private readonly troupe: Troupe;
  private readonly herbs: { id: string; at: Spot & { y: number }; growth: number; wasGrown: boolean }[];
  private readonly bones = [new Matrix4()] as const;
  private readonly size = new Vector3();

  constructor(
    stage: Stage,
    private readonly effects: Effects,
    { herbs }: Valley,
  ) {
    this.herbs = Object.entries(herbs).map(([id, at]) => ({
      id,
      at: { ...spotOf(at), y: 0.4 },
      growth: 0,
      wasGrown: false,
    }));
    const capacity = Math.max(1, this.herbs.length);
    this.troupe = stage.mount(
      new Troupe(herbModel(), { bones: 1, capacity, layer: LAYER.scenery, style: "solid" }),
    );
    this.troupe.mesh.castShadow = false;
  }

  draw({ picture, sway, deltaSeconds, jumped, isInView }: Moment): void {
    const { circles, particles, sprites } = this.effects;
    for (const herb of this.herbs) {
      const { at } = herb;
      const isGrown = picture.grownHerbs.includes(herb.id);
      if (herb.wasGrown && !isGrown && !jumped) {
        particles.emit(SPRAYS.crosses, at, 6, 0.8);
        this.effects.shockwave(at, 2, HEALING);
      }
      herb.wasGrown = isGrown;
      const growth = (herb.growth = mix(herb.growth, Number(isGrown), jumped ? 1 : catchUp(7, deltaSeconds)));
      if (!isInView(at, 2)) continue;
      this.bones[0]
        .makeRotationY(at.x + 0.12 * Math.sin(sway * 1.5 + at.z))
        .scale(this.size.setScalar(mix(SPROUT.size, 1, growth)))
        .setPosition(at.x, 0, at.z);
      this.troupe.add(this.bones, { dye: blend(SPROUT.dye, HEALING, growth), shine: growth });
      sprites.glow(at, 2, HEALING, 0.35 * growth);
      circles.add(at, { radius: 1.5, colour: HEALING, opacity: 0.3 * growth, light: 0.6 });
      particles.emit(SPRAYS.mending, at, 2 * growth * deltaSeconds, 0.5);
    }
  }
}
