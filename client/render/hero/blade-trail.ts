import { Vector3 } from "three";
import type { RibbonBatch } from "../effects/ribbons.ts";
import { inverseLerp, lerp } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import { PoseBlender } from "../primitives/pose.ts";
import { HERO_ANIMATIONS } from "./hero-motions.ts";
import { HAND_INDEX, HeroRig } from "./hero-rig.ts";
import type { SwingAnimation } from "./motions/poses.ts";

const SECTIONS = 22;
const [faint, bright] = [new Vector3(), new Vector3()];

type Path = { hilt: Vector3; tip: Vector3 }[];

/** The trail of a hero's blades. A swing's path is precomputed, so it is smooth at any frame rate. */
export class BladeTrail {
  private readonly paths = new Map<SwingAnimation, Path[]>();

  constructor(private readonly rig: HeroRig) {}

  /** `time` is in the swing's own ticks. */
  draw(ribbons: RibbonBatch, animation: SwingAnimation, time: number, colour: Rgb, opacity: number): void {
    const [from, to] = animation.sweep;
    const head = (time - from) / (to - from);
    const { root } = this.rig;
    for (const path of this.pathsOf(animation)) {
      ribbons.begin(colour, 1);
      path.forEach(({ hilt, tip }, index) => {
        const behind = head - index / SECTIONS;
        if (behind < 0 || behind > 1.2) return;
        const freshness = inverseLerp(behind, 1.2, 0.2);
        faint.lerpVectors(tip, hilt, freshness).applyMatrix4(root);
        ribbons.extend(
          faint,
          bright.copy(tip).applyMatrix4(root),
          opacity * freshness * inverseLerp(index, 0, 7),
        );
      });
    }
  }

  private pathsOf(animation: SwingAnimation): Path[] {
    const paths =
      this.paths.get(animation) ?? animation.hands.map((hand) => this.trace(animation, HAND_INDEX[hand]));
    this.paths.set(animation, paths);
    return paths;
  }

  private trace({ keys, sweep }: SwingAnimation, hand: number): Path {
    const { body } = this.rig;
    const [rig, blender] = [new HeroRig(body), new PoseBlender(HERO_ANIMATIONS[body.heroClass].rest)];
    return Array.from({ length: SECTIONS + 1 }, (_, index) => {
      blender.play(keys, lerp(...sweep, index / SECTIONS));
      blender.finish("", 0, 0);
      rig.pose(blender.result);
      return { hilt: rig.onBlade(0, hand).clone(), tip: rig.onBlade(1.25, hand).clone() };
    });
  }
}
