import type { Vec3Tuple } from "../../primitives/maths.ts";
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

const mirror = ([dip, turn, reach]: Vec3Tuple): Vec3Tuple => [dip, -turn, reach];
const both = ([x, y, z]: Vec3Tuple, right: Vec3Tuple): HeroKeyPose => ({
  leftHand: [x, y, z],
  rightHand: [-x, y, z],
  leftWeapon: mirror(right),
  rightWeapon: right,
});
const held = (twist: number, bow: number, height: number, right: Vec3Tuple, left = right): HeroKeyPose => ({
  ...attackStance(twist, bow, height),
  ...both([0.2, height + 0.4, 0.1 + bow * 0.6], right),
  leftWeapon: mirror(left),
  cloak: [0.9 - 0.6 * bow, 0.4, -0.6 * twist],
});

const DRAWN: Vec3Tuple = [-0.5, -1.7, 0.45];
const SPENT: Vec3Tuple = [0.3, 1.1, 0.55];

/** Both daggers, from overhead. */
const BACKSTAB = swingAnimation(
  held(0, -0.2, 1.05, [-1.9, -0.3, 0.55]),
  held(0, 0.65, 0.6, [0.55, 0.15, 0.55]),
  [-2, 0.8],
  ["left", "right"],
);

/** Crouched. One hand cuts as the other draws back, and the two end by crossing. */
export const THIEF_ANIMATIONS: HeroAnimations = {
  rest: {
    ...STANDING_POSE,
    ...both([0.48, 0.8, 0.28], [-0.45, -0.75, 0]),
    hips: [0, 0.67, -0.03],
    chest: [0.24, 0, 0],
    head: [-0.3, 0, 0],
    leftFoot: [0.27, 0.1, 0.14],
    rightFoot: [-0.27, 0.1, -0.14],
    cloak: [0.45, 0.35, -0.3],
  },
  running: {
    ...RUNNING_POSE,
    ...both([0.5, 0.85, -0.15], [-0.1, -2.4, 0]),
    chest: [0.6, 0, 0],
    head: [-0.55, 0, 0],
    cloak: [0.75, 0.2, 0],
  },
  dashing: {
    ...DASHING_POSE,
    ...both([0.5, 0.85, -0.1], [-0.1, -2.7, 0]),
    chest: [0.55, 0, 0],
    head: [-0.9, 0, 0],
  },
  cheering: { ...CHEERING_POSE, ...both([0.55, 1.75, 0.15], [-1.1, -1.2, 0]) },
  streakWidth: 0.4,
  backstab: BACKSTAB,
  swings: [
    swingAnimation(
      held(-0.7, 0.2, 0.66, DRAWN, SPENT),
      held(0.7, 0.4, 0.6, SPENT, DRAWN),
      [-1.8, 1.5],
      ["right"],
    ),
    swingAnimation(
      held(0.7, 0.2, 0.66, SPENT, DRAWN),
      held(-0.7, 0.4, 0.6, DRAWN, SPENT),
      [-1.8, 1.5],
      ["left"],
    ),
  ],
  finisher: swingAnimation(
    held(0, 0, 0.85, [-0.9, 1.2, 0.5]),
    held(0, 0.55, 0.52, [0.35, -1.7, 0.55]),
    [-2, 2],
    ["left", "right"],
  ),
};
