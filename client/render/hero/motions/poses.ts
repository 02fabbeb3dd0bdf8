import type { BipedPosePart } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { PartialPose, PoseKeyframe } from "../../primitives/pose.ts";

/**
 * A weapon is the blade's dip, its turn to the left, and how far the arm carries it out from the hand's place, so
 * that a swing is an arc. `cloak` is the lift of its two panels, and its sway.
 */
export type HeroPosePart = BipedPosePart | "leftWeapon" | "rightWeapon" | "cloak";
export type HeroKeyPose = PartialPose<HeroPosePart>;

/** One swing. Its times are in ticks from the hit, so it fits a swing of any length. */
export interface SwingAnimation {
  keys: readonly PoseKeyframe<HeroPosePart>[];
  /** When the blade sweeps, and leaves a trail. */
  sweep: readonly [from: number, to: number];
  hands: readonly ("left" | "right")[];
}

/** How a class stands and moves. */
export interface HeroAnimations {
  rest: Record<HeroPosePart, Vec3Tuple>;
  running: HeroKeyPose;
  dashing: HeroKeyPose;
  cheering: HeroKeyPose;
  /** The combo cycles through these, and ends on the finisher. */
  swings: readonly [SwingAnimation, ...SwingAnimation[]];
  finisher: SwingAnimation;
  /** Takes the place of the finisher, from behind an enemy. */
  backstab?: SwingAnimation;
  /** Half the width of the streak behind a dash, in metres. */
  streakWidth: number;
}

/** From where it is drawn back to where it ends, after an `opening` if it is slow enough to have one. */
export function swingAnimation(
  drawn: HeroKeyPose,
  spent: HeroKeyPose,
  sweep: SwingAnimation["sweep"],
  hands: SwingAnimation["hands"],
  opening = drawn,
): SwingAnimation {
  const [from, to] = sweep;
  return {
    keys: [
      [from - 5.5, opening],
      [from, drawn],
      [to, spent],
    ],
    sweep,
    hands,
  };
}

/** The body behind a blow: twisted to the left, bowed, with the hips at `height`. Over 0.75, it leaves the ground. */
export const attackStance = (twist: number, bow: number, height: number): HeroKeyPose => ({
  hips: [0, height, bow * 0.4],
  pelvis: [0, twist * 0.3, 0],
  chest: [bow, twist * 0.7, 0],
  head: [-bow, -twist * 0.8, 0],
  rightHand: [-0.2, height + 0.42, 0.1 + bow * 0.6],
  leftHand: [0.55, height + 0.15, -0.35 * twist],
  leftFoot: [0.25, Math.max(0.1, height - 0.5), 0.32],
  rightFoot: [-0.25, Math.max(0.1, height - 0.55), -0.28],
  cloak: [0.55 - 0.6 * bow, 0.3, -0.35 * twist],
});

export const STANDING_POSE: HeroAnimations["rest"] = {
  hips: [0, 0.74, 0],
  pelvis: [0, 0, 0],
  chest: [0.06, 0, 0],
  head: [-0.12, 0, 0],
  leftHand: [0.48, 0.74, 0.12],
  rightHand: [-0.48, 0.8, 0.2],
  leftFoot: [0.22, 0.1, 0.1],
  rightFoot: [-0.22, 0.1, -0.1],
  leftWeapon: [0, 0, 0],
  rightWeapon: [-0.55, -0.7, 0],
  cloak: [0.26, 0.25, -0.08],
};

export const RUNNING_POSE: HeroKeyPose = {
  chest: [0.32, 0, 0],
  head: [-0.3, 0, 0],
  rightHand: [-0.52, 0.85, -0.05],
  rightWeapon: [-0.1, -2.2, 0],
  cloak: [0.65, 0.35, 0],
  leftFoot: [0.16, 0.1, 0],
  rightFoot: [-0.16, 0.1, 0],
};

export const DASHING_POSE: HeroKeyPose = {
  hips: [0, 0.6, 0.1],
  pelvis: [0.5, 0, 0],
  chest: [0.4, -0.3, 0],
  head: [-0.7, 0.3, 0],
  leftHand: [0.1, 0.85, 0.85],
  rightHand: [-0.55, 0.9, -0.1],
  leftFoot: [0.15, 0.22, 0.4],
  rightFoot: [-0.15, 0.35, -0.65],
  rightWeapon: [-0.1, -2.8, 0],
  cloak: [0.45, 0.15, 0],
};

export const CHEERING_POSE: HeroKeyPose = {
  chest: [-0.15, 0.2, 0],
  head: [-0.3, 0, 0],
  rightHand: [-0.55, 1.9, 0.1],
  rightWeapon: [-1.35, -0.9, 0],
};

/** Off the ground and bent backwards, with arms and legs trailing. The hero faces where the push came from. */
export const THROWN_POSE: HeroKeyPose = {
  hips: [0, 1.15, -0.1],
  pelvis: [-0.85, 0, 0],
  chest: [0.25, 0, 0.1],
  head: [0.35, 0, 0],
  leftHand: [0.8, 1.75, 0.25],
  rightHand: [-0.8, 1.65, 0.3],
  leftFoot: [0.28, 0.95, 0.6],
  rightFoot: [-0.22, 0.7, 0.5],
  rightWeapon: [-0.9, -0.9, 0],
  cloak: [-0.1, -0.5, 0],
};

export const FALLEN_POSE: HeroKeyPose = {
  hips: [0, 0.24, 0.3],
  pelvis: [-1.5, 0, 0],
  chest: [0, 0, 0.1],
  head: [0.1, 0.7, 0],
  leftHand: [0.85, 0.12, -0.45],
  rightHand: [-0.8, 0.12, 0],
  leftFoot: [0.35, 0.12, 0.95],
  rightFoot: [-0.2, 0.12, 0.75],
  leftWeapon: [0, 1.9, 0],
  rightWeapon: [0, -0.7, 0],
  cloak: [-0.05, 0, 0.5],
};
