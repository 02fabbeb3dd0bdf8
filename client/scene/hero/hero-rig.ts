import { Vector3 } from "three";
import type { Ribbons } from "../effects/ribbons.ts";
import { attach, Biped, BONE, GROUND } from "../kit/biped.ts";
import { mix, ramp } from "../kit/maths.ts";
import type { Rgb } from "../kit/palette.ts";
import { Poser, type Pose } from "../kit/pose.ts";
import { BLADE_LENGTH, CLOAK_CLASP, CLOAK_FOLD, HERO_BONE, HERO_BONES, HERO_BUILD } from "./hero-model.ts";
import { HERO_REST, SWINGS, type HeroPart } from "./hero-motions.ts";

const TRAIL_SECTIONS = 22;

/** A biped with a sword in its right hand and a cloak on its back. */
export class HeroRig extends Biped {
  private readonly spot = new Vector3();
  private readonly faintEdge = new Vector3();

  constructor() {
    super(HERO_BUILD, HERO_BONES);
  }

  override pose(pose: Pose<HeroPart>): void {
    const [dip, turn, reach] = pose.sword;
    const [x, y, z] = pose.rightHand;
    const level = Math.cos(dip) * reach;
    super.pose({
      ...pose,
      rightHand: [x + Math.sin(turn) * level, y - Math.sin(dip) * reach, z + Math.cos(turn) * level],
    });
    const grip = this.spot.set(0, -HERO_BUILD.arm[1], 0).applyMatrix4(this.bone(BONE.forearm + 1));
    attach(this.bone(HERO_BONE.sword), GROUND, [0, 0, 0], [dip, turn, 0]).setPosition(grip);

    const [lift, flick, sway] = pose.cloak;
    const cloak = attach(this.bone(HERO_BONE.cloak), this.bone(BONE.chest), CLOAK_CLASP, [lift, 0, sway]);
    attach(this.bone(HERO_BONE.hem), cloak, CLOAK_FOLD, [flick, 0, 0]);
  }

  /** The point `share` of the way up the blade, in the world. It holds until the next call. */
  onBlade(share: number): Vector3 {
    return this.spot.set(0, 0, BLADE_LENGTH * share).applyMatrix4(this.bone(HERO_BONE.sword));
  }

  /** The wake of the blade at `progress` through a swing. Its path is known beforehand, so it is smooth at any frame rate. */
  drawTrail(ribbons: Ribbons, combo: number, progress: number, colour: Rgb, opacity: number): void {
    const [swing, path] = [SWINGS[combo - 1], BLADE_PATHS[combo - 1]];
    if (!swing || !path) return;
    const head = (progress - swing.from) / (swing.to - swing.from);
    ribbons.begin(colour, 1);
    path.forEach(({ hilt, tip }, index) => {
      const behind = head - index / TRAIL_SECTIONS;
      if (behind < 0 || behind > 1.2) return;
      const freshness = ramp(behind, 1.2, 0.2);
      const faint = this.faintEdge.lerpVectors(tip, hilt, freshness).applyMatrix4(this.root);
      ribbons.extend(
        faint,
        this.spot.copy(tip).applyMatrix4(this.root),
        opacity * freshness * ramp(index, 0, 7),
      );
    });
  }
}

const BLADE_PATHS = SWINGS.map(({ keys, from, to }) => {
  const [rig, poser] = [new HeroRig(), new Poser(HERO_REST)];
  return Array.from({ length: TRAIL_SECTIONS + 1 }, (_, index) => {
    poser.play(keys, mix(from, to, index / TRAIL_SECTIONS));
    poser.finish("", 0, 0);
    rig.pose(poser.shown);
    return { hilt: rig.onBlade(0.15).clone(), tip: rig.onBlade(1.12).clone() };
  });
});
