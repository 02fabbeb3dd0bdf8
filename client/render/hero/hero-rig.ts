import { Vector3 } from "three";
import type { HeroClass, HeroLook, Race } from "../../../shared/content/looks.ts";
import { clamp } from "../../../shared/math/units.ts";
import { attach, Biped, BONE, GROUND, type Build } from "../kit/biped.ts";
import type { Triple } from "../kit/maths.ts";
import type { Pose } from "../kit/pose.ts";
import { CLOAK_CLASP, CLOAK_FOLD, HERO_BONE, HERO_BONES } from "./models/parts.ts";
import { STAFF_LENGTH } from "./models/sorcerer.ts";
import { DAGGER_LENGTH } from "./models/thief.ts";
import { SWORD_LENGTH } from "./models/warrior.ts";
import type { HeroPart } from "./motions/style.ts";

export const HAND = { left: 0, right: 1 } as const;

/** Multiples of a human's. Exaggerated: on a phone a hero is some forty pixels tall. */
const STATURES: Record<Race, { size: number; legs: number; girth: number; head: number }> = {
  humans: { size: 1, legs: 1, girth: 1, head: 1 },
  elf: { size: 1.03, legs: 1.36, girth: 0.86, head: 0.92 },
  dwarf: { size: 0.92, legs: 0.58, girth: 1.36, head: 1.14 },
};

/** Half the width of the shoulders, the height of the head, and the part of each weapon that shines, measured from the grip. */
const FRAMES: Record<
  HeroClass,
  { shoulder: number; headgear: number; blade: readonly [from: number, to: number] }
> = {
  warrior: { shoulder: 0.35, headgear: 0.7, blade: [0.15, SWORD_LENGTH] },
  sorcerer: { shoulder: 0.31, headgear: 1.05, blade: [0.95, STAFF_LENGTH] },
  thief: { shoulder: 0.28, headgear: 0.5, blade: [0.1, DAGGER_LENGTH] },
};

const LEG = 0.64;
const FOREARM = 0.34;

function buildOf({ race, heroClass }: Body): Build {
  const { legs, girth } = STATURES[race];
  return {
    neck: [0, 0.62, 0.02],
    shoulder: [FRAMES[heroClass].shoulder * girth, 0.5, 0],
    hip: [0.15 * girth, -0.04, 0],
    arm: [0.3, FOREARM],
    leg: [0.34 * legs, 0.32 * legs],
  };
}

/** Clear of the helm, the hat or the hood, in metres. */
export function barHeightOf({ race, heroClass }: Body): number {
  const { size, legs, head } = STATURES[race];
  return 0.45 + size * (0.72 + LEG * legs + FRAMES[heroClass].headgear * head);
}

export type Body = Pick<HeroLook, "race" | "heroClass">;

/** A biped with a weapon in each hand and cloth on its back. Poses are a human's, and it fits them to its race. */
export class HeroRig extends Biped {
  private readonly spot = new Vector3();

  constructor(readonly body: Body) {
    super(buildOf(body), HERO_BONES);
  }

  override pose(pose: Pose<HeroPart>): void {
    const { legs, girth } = STATURES[this.body.race];
    // Legs that lie on the ground add nothing to the height.
    const rise = (legs - 1) * clamp(pose.hips[1] - 0.15, 0, LEG);
    const foot = ([x, y, z]: Triple): Triple => [x * girth, 0.1 + (y - 0.1) * legs, z * legs];
    const hand = ([x, y, z]: Triple, [dip, turn, reach]: Triple): Triple => [
      x * girth + Math.sin(turn) * Math.cos(dip) * reach,
      y + rise - Math.sin(dip) * reach,
      z + Math.cos(turn) * Math.cos(dip) * reach,
    ];
    super.pose({
      ...pose,
      hips: [pose.hips[0], pose.hips[1] + rise, pose.hips[2]],
      leftFoot: foot(pose.leftFoot),
      rightFoot: foot(pose.rightFoot),
      leftHand: hand(pose.leftHand, pose.leftWeapon),
      rightHand: hand(pose.rightHand, pose.rightWeapon),
    });
    this.grip(HAND.left, pose.leftWeapon);
    this.grip(HAND.right, pose.rightWeapon);
    this.dress(pose.cloak);
    this.shape();
  }

  override stand(x: number, y: number, z: number, yaw: number, scale = 1): void {
    super.stand(x, y, z, yaw, scale * STATURES[this.body.race].size);
  }

  /** The point `share` of the way up the blade in that hand. It holds until the next call. */
  onBlade(share: number, hand: number = HAND.right): Vector3 {
    const [from, to] = FRAMES[this.body.heroClass].blade;
    return this.spot.set(0, 0, from + (to - from) * share).applyMatrix4(this.bone(HERO_BONE.weapon + hand));
  }

  private grip(hand: number, [dip, turn]: Triple): void {
    const fist = this.spot.set(0, -FOREARM, 0).applyMatrix4(this.bone(BONE.forearm + hand));
    attach(this.bone(HERO_BONE.weapon + hand), GROUND, [0, 0, 0], [dip, turn, 0]).setPosition(fist);
  }

  private dress([lift, flick, sway]: Triple): void {
    const { legs, girth } = STATURES[this.body.race];
    const drop = (1 + legs) / 2;
    const [, height, back] = CLOAK_CLASP;
    const cloak = attach(
      this.bone(HERO_BONE.cloak),
      this.bone(BONE.chest),
      [0, height, back * girth],
      [lift, 0, sway],
    );
    attach(this.bone(HERO_BONE.hem), cloak, [0, CLOAK_FOLD[1] * drop, 0], [flick, 0, 0]);
    this.stretch([HERO_BONE.cloak, HERO_BONE.hem], girth, drop);
  }

  /** Last, so that nothing hung on a bone is stretched with it. */
  private shape(): void {
    const { race } = this.body;
    const { legs, girth, head } = STATURES[race];
    const pair = (bone: number) => [bone, bone + 1];
    this.stretch([BONE.chest, ...[BONE.arm, BONE.forearm].flatMap(pair)], girth, 1);
    this.stretch([BONE.hips, ...[BONE.thigh, BONE.shin].flatMap(pair)], girth, legs);
    this.stretch([BONE.head], head, head);
    const mark = (bone: number, size: number) =>
      this.bone(bone).copy(this.bone(BONE.head)).scale(this.spot.setScalar(size));
    mark(HERO_BONE.ears, Number(race === "elf"));
    mark(HERO_BONE.beard, Number(race === "dwarf"));
  }

  private stretch(bones: readonly number[], across: number, along: number): void {
    for (const bone of bones) this.bone(bone).scale(this.spot.set(across, along, across));
  }
}
