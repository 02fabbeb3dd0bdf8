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

const swung = (dip: number, turn: number, twist: number, bow: number, height: number): HeroKeyPose => ({
  ...attackStance(twist, bow, height),
  rightWeapon: [dip, turn, 0.55],
});

/** A forehand and a backhand that each sweep more than half a circle, then a leaping cleave. */
export const WARRIOR_ANIMATIONS: HeroAnimations = {
  rest: STANDING_POSE,
  running: RUNNING_POSE,
  dashing: DASHING_POSE,
  cheering: CHEERING_POSE,
  streakWidth: 0.8,
  swings: [
    swingAnimation(swung(-0.35, -2.2, -1, 0, 0.72), swung(0.2, 2, 1, 0.3, 0.64), [-2.5, 2.5], ["right"]),
    swingAnimation(
      swung(0.25, 2.1, 1.1, 0.25, 0.62),
      swung(-0.4, -2.2, -1, 0.05, 0.74),
      [-2.5, 2.5],
      ["right"],
    ),
  ],
  finisher: swingAnimation(
    swung(-2.7, -0.45, -0.4, -0.35, 1.3),
    swung(0.4, 0.2, 0.3, 0.7, 0.5),
    [-2.5, 0.8],
    ["right"],
    swung(-0.9, -1.6, -0.8, 0.1, 0.6),
  ),
};
