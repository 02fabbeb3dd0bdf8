import { Vector3 } from "three";
import type { HeroClass, HeroLook, Race } from "../../../shared/content/looks.ts";
import { clamp } from "../../../shared/math/units.ts";
import {
  attachBone,
  BIPED_BONE,
  BipedRig,
  IDENTITY_MATRIX,
  type BipedProportions,
} from "../primitives/biped.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import type { Pose } from "../primitives/pose.ts";
import { CLOAK_JOINT_OFFSET, HEM_JOINT_OFFSET, HERO_BONE, HERO_BONE_COUNT } from "./models/parts.ts";
import { STAFF_LENGTH } from "./models/sorcerer.ts";
import { DAGGER_LENGTH } from "./models/thief.ts";
import { SWORD_LENGTH } from "./models/warrior.ts";
import type { HeroPosePart } from "./motions/poses.ts";

export const HAND_INDEX = { left: 0, right: 1 } as const;

/** Multiples of a human's. Exaggerated: on a phone a hero is some forty pixels tall. */
const RACE_PROPORTIONS: Record<Race, { size: number; legs: number; girth: number; head: number }> = {
  humans: { size: 1, legs: 1, girth: 1, head: 1 },
  elf: { size: 1.03, legs: 1.36, girth: 0.86, head: 0.92 },
  dwarf: { size: 0.92, legs: 0.58, girth: 1.36, head: 1.14 },
};

/** Half the width of the shoulders, the height of the head, and the part of each weapon that shines, measured from the grip. */
const CLASS_PROPORTIONS: Record<
  HeroClass,
  { shoulder: number; headgear: number; blade: readonly [from: number, to: number] }
> = {
  warrior: { shoulder: 0.35, headgear: 0.7, blade: [0.15, SWORD_LENGTH] },
  sorcerer: { shoulder: 0.31, headgear: 1.05, blade: [0.95, STAFF_LENGTH] },
  thief: { shoulder: 0.28, headgear: 0.5, blade: [0.1, DAGGER_LENGTH] },
};

const LEG = 0.64;
const FOREARM = 0.34;

function proportionsOf({ race, heroClass }: HeroBodyType): BipedProportions {
  const { legs, girth } = RACE_PROPORTIONS[race];
  return {
    neck: [0, 0.62, 0.02],
    shoulder: [CLASS_PROPORTIONS[heroClass].shoulder * girth, 0.5, 0],
    hip: [0.15 * girth, -0.04, 0],
    arm: [0.3, FOREARM],
    leg: [0.34 * legs, 0.32 * legs],
  };
}

/** Clear of the helm, the hat or the hood, in metres. */
export function healthBarHeight({ race, heroClass }: HeroBodyType): number {
  const { size, legs, head } = RACE_PROPORTIONS[race];
  return 0.45 + size * (0.72 + LEG * legs + CLASS_PROPORTIONS[heroClass].headgear * head);
}

export type HeroBodyType = Pick<HeroLook, "race" | "heroClass">;

/** A biped with a weapon in each hand and cloth on its back. Poses are a human's, and it fits them to its race. */
export class HeroRig extends BipedRig {
  private readonly spot = new Vector3();

  constructor(readonly body: HeroBodyType) {
    super(proportionsOf(body), HERO_BONE_COUNT);
  }

  override pose(pose: Pose<HeroPosePart>): void {
    const { legs, girth } = RACE_PROPORTIONS[this.body.race];
    // Legs that lie on the ground add nothing to the height.
    const rise = (legs - 1) * clamp(pose.hips[1] - 0.15, 0, LEG);
    const foot = ([x, y, z]: Vec3Tuple): Vec3Tuple => [x * girth, 0.1 + (y - 0.1) * legs, z * legs];
    const hand = ([x, y, z]: Vec3Tuple, [dip, turn, reach]: Vec3Tuple): Vec3Tuple => [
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
    this.grip(HAND_INDEX.left, pose.leftWeapon);
    this.grip(HAND_INDEX.right, pose.rightWeapon);
    this.poseCloak(pose.cloak);
    this.shape();
  }

  override stand(x: number, y: number, z: number, yaw: number, scale = 1): void {
    super.stand(x, y, z, yaw, scale * RACE_PROPORTIONS[this.body.race].size);
  }

  /** The point `share` of the way up the blade in that hand. It is valid until the next call. */
  onBlade(share: number, hand: number = HAND_INDEX.right): Vector3 {
    const [from, to] = CLASS_PROPORTIONS[this.body.heroClass].blade;
    return this.spot.set(0, 0, from + (to - from) * share).applyMatrix4(this.bone(HERO_BONE.weapon + hand));
  }

  private grip(hand: number, [dip, turn]: Vec3Tuple): void {
    const fist = this.spot.set(0, -FOREARM, 0).applyMatrix4(this.bone(BIPED_BONE.forearm + hand));
    attachBone(this.bone(HERO_BONE.weapon + hand), IDENTITY_MATRIX, [0, 0, 0], [dip, turn, 0]).setPosition(
      fist,
    );
  }

  private poseCloak([lift, flick, sway]: Vec3Tuple): void {
    const { legs, girth } = RACE_PROPORTIONS[this.body.race];
    const drop = (1 + legs) / 2;
    const [, height, back] = CLOAK_JOINT_OFFSET;
    const cloak = attachBone(
      this.bone(HERO_BONE.cloak),
      this.bone(BIPED_BONE.chest),
      [0, height, back * girth],
      [lift, 0, sway],
    );
    attachBone(this.bone(HERO_BONE.hem), cloak, [0, HEM_JOINT_OFFSET[1] * drop, 0], [flick, 0, 0]);
    this.stretch([HERO_BONE.cloak, HERO_BONE.hem], girth, drop);
  }

  /** Last, so that nothing hung on a bone is stretched with it. */
  private shape(): void {
    const { race } = this.body;
    const { legs, girth, head } = RACE_PROPORTIONS[race];
    const pair = (bone: number) => [bone, bone + 1];
    this.stretch([BIPED_BONE.chest, ...[BIPED_BONE.arm, BIPED_BONE.forearm].flatMap(pair)], girth, 1);
    this.stretch([BIPED_BONE.hips, ...[BIPED_BONE.thigh, BIPED_BONE.shin].flatMap(pair)], girth, legs);
    this.stretch([BIPED_BONE.head], head, head);
    const mark = (bone: number, size: number) =>
      this.bone(bone).copy(this.bone(BIPED_BONE.head)).scale(this.spot.setScalar(size));
    mark(HERO_BONE.ears, Number(race === "elf"));
    mark(HERO_BONE.beard, Number(race === "dwarf"));
  }

  private stretch(bones: readonly number[], across: number, along: number): void {
    for (const bone of bones) this.bone(bone).scale(this.spot.set(across, along, across));
  }
}
