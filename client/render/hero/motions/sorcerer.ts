import {
  attackStance,
  CHEERING_POSE,
  DASHING_POSE,
  RUNNING_POSE,
  STANDING_POSE,
  swingAnimation,
  type HeroAnimations,
  type HeroKeyPose,
} from "./poses.ts";

/** The free hand points at the target while the staff is back, and is thrown behind as it comes forward. */
const wielded = (dip: number, turn: number, twist: number, bow: number, height: number): HeroKeyPose => ({
  ...attackStance(twist, bow, height),
  leftHand: [0.45, height + 0.45, 0.15 - 0.7 * twist],
  rightHand: [-0.38, height + 0.35, 0.1 + bow * 0.6],
  rightWeapon: [dip, turn, 0.3],
});

/** Flicks each bolt off the staff's point, and rises from the ground to hurl the last. */
export const SORCERER_ANIMATIONS: HeroAnimations = {
  rest: {
    ...STANDING_POSE,
    chest: [0, 0, 0],
    head: [-0.08, 0, 0],
    leftHand: [0.45, 1, 0.35],
    rightHand: [-0.62, 0.95, 0.3],
    leftFoot: [0.16, 0.1, 0.16],
    rightFoot: [-0.16, 0.1, 0.1],
    rightWeapon: [-1.42, -0.9, 0],
    cloak: [0.2, 0.3, 0],
  },
  running: {
    ...RUNNING_POSE,
    pelvis: [0.2, 0, 0],
    chest: [0.05, 0, 0],
    rightHand: [-0.6, 1, 0.2],
    rightWeapon: [-0.95, -0.3, 0],
  },
  dashing: { ...DASHING_POSE, hips: [0, 0.85, 0], chest: [0, 0, 0], rightWeapon: [-0.6, -0.2, 0] },
  cheering: { ...CHEERING_POSE, leftHand: [0.8, 1.6, 0.2] },
  streakWidth: 0.2,
  swings: [
    swingAnimation(
      wielded(-1.1, -1.7, -0.7, -0.1, 0.74),
      wielded(-0.12, 0.2, 0.5, 0.2, 0.7),
      [-4, 0],
      ["right"],
    ),
    swingAnimation(
      wielded(-0.7, 1.5, 0.8, 0, 0.72),
      wielded(-0.15, -0.15, 0.2, 0.2, 0.7),
      [-4, 0],
      ["right"],
    ),
  ],
  finisher: swingAnimation(
    wielded(-2.2, -0.3, -0.5, -0.3, 1.15),
    wielded(-0.05, 0.1, 0.5, 0.4, 0.68),
    [-3, 0],
    ["right"],
    wielded(-1.2, -0.8, 0, 0, 0.7),
  ),
};
