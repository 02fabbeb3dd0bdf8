import { Euler, Matrix4, Vector3 } from "three";
import { clamp } from "../../../shared/math/units.ts";
import type { Vec3Tuple } from "./maths.ts";

/** A limb's bone is the left one; the right one follows it. Limbs are modelled hanging down from their joint. */
export const BIPED_BONE = {
  hips: 0,
  chest: 1,
  head: 2,
  arm: 3,
  forearm: 5,
  thigh: 7,
  shin: 9,
  foot: 11,
} as const;
export const BIPED_BONE_COUNT = 13;

/**
 * `hips`, hands and feet are places, measured from the ground under the creature: it looks along +z, with its
 * left at +x. The others are angles: bowing forwards, turning left, and tilting right.
 */
export type BipedPosePart = "hips" | "pelvis" | "chest" | "head" | `${"left" | "right"}${"Hand" | "Foot"}`;

export interface BipedProportions {
  /** Where the head and the left shoulder sit on the chest, and the left leg on the hips. */
  neck: Vec3Tuple;
  shoulder: Vec3Tuple;
  hip: Vec3Tuple;
  arm: readonly [upper: number, lower: number];
  leg: readonly [upper: number, lower: number];
}

const ZERO: Vec3Tuple = [0, 0, 0];
export const IDENTITY_MATRIX = new Matrix4();
const angles = new Euler(0, 0, 0, "YXZ");
const local = new Matrix4();
const [start, end, joint, line, bend, hinge, up, front] = Array.from({ length: 8 }, () => new Vector3()) as [
  Vector3,
  Vector3,
  Vector3,
  Vector3,
  Vector3,
  Vector3,
  Vector3,
  Vector3,
];

/** Attaches `bone` to `parent`, at an offset and rotated by three angles. */
export function attachBone(
  bone: Matrix4,
  parent: Matrix4,
  offset: Vec3Tuple,
  turn: Vec3Tuple = ZERO,
): Matrix4 {
  return bone.multiplyMatrices(
    parent,
    local.makeRotationFromEuler(angles.set(...turn)).setPosition(...offset),
  );
}

function aim(bone: Matrix4, from: Vector3, to: Vector3): void {
  up.subVectors(from, to).normalize();
  bone.makeBasis(hinge, up, front.crossVectors(hinge, up)).setPosition(from);
}

/** A two-legged skeleton, posed by inverse kinematics so that feet stay planted and fists land. */
export class BipedRig {
  readonly root = new Matrix4();
  readonly bones: Matrix4[];

  /** A creature's own bones (a jaw, a cloak) are numbered from `BIPED_BONE_COUNT` up to `boneCount`. */
  constructor(
    private readonly build: BipedProportions,
    boneCount: number,
  ) {
    this.bones = Array.from({ length: boneCount }, () => new Matrix4());
  }

  bone(index: number): Matrix4 {
    const bone = this.bones[index];
    if (!bone) throw new RangeError(`No bone ${index}`);
    return bone;
  }

  /** Moves the posed bones into world space. */
  stand(x: number, y: number, z: number, yaw: number, scale = 1): void {
    this.root.makeRotationY(yaw).scale(line.setScalar(scale)).setPosition(x, y, z);
    for (const bone of this.bones) bone.premultiply(this.root);
  }

  /** Poses the bones round the origin. */
  pose(pose: Record<BipedPosePart, Vec3Tuple>): void {
    const hips = attachBone(this.bone(BIPED_BONE.hips), IDENTITY_MATRIX, pose.hips, pose.pelvis);
    const chest = attachBone(this.bone(BIPED_BONE.chest), hips, ZERO, pose.chest);
    attachBone(this.bone(BIPED_BONE.head), chest, this.build.neck, pose.head);
    this.poseSide(0, pose.leftHand, pose.leftFoot);
    this.poseSide(1, pose.rightHand, pose.rightFoot);
  }

  private poseSide(side: number, hand: Vec3Tuple, foot: Vec3Tuple): void {
    const { shoulder, hip, arm, leg } = this.build;
    const [chest, hips] = [this.bone(BIPED_BONE.chest), this.bone(BIPED_BONE.hips)];
    const outwards = 1 - 2 * side;

    start.set(shoulder[0] * outwards, shoulder[1], shoulder[2]).applyMatrix4(chest);
    bend.set(0.7 * outwards, -0.2, -0.7).transformDirection(chest);
    this.reach(BIPED_BONE.arm + side, BIPED_BONE.forearm + side, arm, hand, -1);

    start.set(hip[0] * outwards, hip[1], hip[2]).applyMatrix4(hips);
    bend.set(0.25 * outwards, 0.2, 1).transformDirection(hips);
    this.reach(BIPED_BONE.thigh + side, BIPED_BONE.shin + side, leg, foot, 1);
    this.bone(BIPED_BONE.foot + side)
      .makeRotationY(0.2 * outwards)
      .setPosition(end);
  }

  /** Bends a limb from `start` towards `goal`, its joint pointing along `bend`. Leaves its extremity in `end`. */
  private reach(
    upper: number,
    lower: number,
    [a, b]: BipedProportions["arm"],
    goal: Vec3Tuple,
    jointSide: number,
  ): void {
    line.set(...goal).sub(start);
    const span = clamp(line.length(), Math.abs(a - b) + 0.01, a + b - 0.001);
    hinge.crossVectors(bend, line.normalize()).normalize();
    bend.crossVectors(line, hinge);
    hinge.multiplyScalar(jointSide);
    const along = (a * a - b * b + span * span) / (2 * span);
    joint
      .copy(start)
      .addScaledVector(line, along)
      .addScaledVector(bend, Math.sqrt(a * a - along * along));
    end.copy(start).addScaledVector(line, span);
    aim(this.bone(upper), start, joint);
    aim(this.bone(lower), joint, end);
  }
}
