import { feetPose, handsPose, torsoPose } from "../primitives/biped-poses.ts";
import type { BipedPosePart } from "../primitives/biped.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import type { PartialPose } from "../primitives/pose.ts";

/** `face` is how far the jaw is open, and how far the eyes are. */
export type YetiPosePart = BipedPosePart | "face";
type YetiKeyPose = PartialPose<YetiPosePart>;

export const YETI_REST_POSE: Record<YetiPosePart, Vec3Tuple> = {
  hips: [0, 1.65, -0.55],
  pelvis: [0, 0, 0],
  chest: [0.36, 0, 0],
  head: [-0.62, 0, 0],
  leftHand: [2.05, 0.85, 0.85],
  rightHand: [-2.05, 0.85, 0.85],
  leftFoot: [0.95, 0.26, -0.35],
  rightFoot: [-0.95, 0.26, -0.35],
  face: [0.12, 1, 0],
};

/** The key poses that its motions pass through. */
export const YETI_KEY_POSES = {
  asleep: {
    ...torsoPose(0.85, -0.9, 0.48, 0.06),
    ...handsPose(1.75, 0.6, 1.3),
    ...feetPose(0.85, 0.26, 0.45),
    face: [0.05, 0.16, 0],
  },
  gathered: { ...torsoPose(1.25, -0.7, 0.7, 0.3), ...handsPose(1.1, 1.1, 1.3), face: [0, 0.7, 0] },
  roaring: { ...torsoPose(1.8, -0.3, -0.12, -0.5), ...handsPose(3.3, 5.1, 0.9), face: [0.85, 1.3, 0] },
  swipeDrawn: {
    ...torsoPose(1.6, -0.7, 0.15, -0.1, -0.75),
    leftHand: [1.3, 1.8, 1.9],
    rightHand: [-3.4, 4.7, -1.7],
    face: [0.4, 1.2, 0],
  },
  swipeLanding: {
    ...torsoPose(1.35, 0, 0.65, 0, 0.1),
    leftHand: [2.5, 1.5, -0.4],
    rightHand: [-1, 1, 4],
    face: [0.7, 1.2, 0],
  },
  swipeSpent: {
    ...torsoPose(1.3, -0.1, 0.7, 0.1, 0.75),
    leftHand: [2.3, 1.4, -1.4],
    rightHand: [2, 0.8, 2.8],
    face: [0.4, 0.9, 0],
  },
  conjuring: { ...torsoPose(1.6, -0.6, 0.25, 0.1), ...handsPose(0.9, 2.5, 2.4), face: [0.2, 1, 0] },
  invoking: { ...torsoPose(1.85, -0.4, -0.15, -0.55), ...handsPose(2.1, 6.8, 0.3), face: [0.6, 1.3, 0] },
  slammed: { ...torsoPose(1.2, -0.7, 0.78, -0.2), ...handsPose(1.35, 0.55, 1.9), face: [0.6, 1.1, 0] },
  winded: { ...torsoPose(1.25, -0.7, 0.7, 0), ...handsPose(1.45, 0.55, 1.75), face: [0.4, 0.6, 0] },
  crouched: { ...torsoPose(0.9, -0.7, 0.8, -0.2), ...handsPose(2.3, 1.2, -1.6), face: [0.2, 1.2, 0] },
  airborne: {
    ...torsoPose(1.8, -0.3, -0.1, 0.1),
    ...handsPose(1.3, 6.6, -0.3),
    ...feetPose(1.1, 0.9, 0.3),
    face: [0.8, 1.3, 0],
  },
  charging: { ...torsoPose(1.4, -0.9, 1, 0.45), ...handsPose(1.8, 0.45, 1.7), face: [0.15, 1.2, 0] },
  skidding: {
    ...torsoPose(1.3, -0.8, 0.05, -0.2),
    ...handsPose(2.9, 1.6, -0.8),
    ...feetPose(1.1, 0.26, 0.4),
    face: [0.6, 1, 0],
  },
  calling: { ...torsoPose(1.8, -0.4, -0.25, -0.9), ...handsPose(3.2, 6, -0.3), face: [0.9, 1.2, 0] },
  howling: { ...torsoPose(1.85, -0.4, -0.2, -1), ...handsPose(1.3, 4.6, 1.5), face: [1, 0.5, 0] },
  hurling: { ...torsoPose(1.45, -0.4, 0.55, -0.1), ...handsPose(3.1, 1.7, 2), face: [0.5, 1.1, 0] },
  coiled: {
    ...torsoPose(1, -0.6, 0.7, 0.45),
    leftHand: [-0.3, 2.3, 2.1],
    rightHand: [0.3, 1.5, 2],
    face: [0, 0.6, 0],
  },
  bursting: { ...torsoPose(1.8, -0.4, -0.05, -0.4), ...handsPose(4.8, 3.4, 0), face: [0.9, 1.4, 0] },
  pointing: {
    ...torsoPose(1.7, -0.5, 0.2, -0.1, 0.4),
    leftHand: [2.4, 6.2, -0.6],
    rightHand: [-0.7, 3.3, 4],
    face: [0.3, 1.2, 0],
  },
  fistsUp: { ...torsoPose(1.9, -0.5, -0.25, -0.1), ...handsPose(0.7, 6.9, -0.5), face: [0.6, 1.3, 0] },
  inhaling: { ...torsoPose(1.9, -0.8, -0.35, -0.75), ...handsPose(3.1, 2.9, -1.3), face: [0.35, 0.5, 0] },
  exhaling: { ...torsoPose(1.35, -0.2, 0.75, -0.25), ...handsPose(2.7, 0.6, 0.9), face: [1, 1.3, 0] },
  reeling: { ...torsoPose(1.5, -1, -0.35, -0.7), ...handsPose(3.2, 3.9, 0.2), face: [0.7, 0.3, 0] },
  dazed: {
    ...torsoPose(0.85, -0.6, 0.7, 0.35, 0.2),
    leftHand: [2.2, 0.45, 1.3],
    rightHand: [-0.9, 3.1, 2],
    face: [0.5, 0.35, 0],
  },
  proud: { ...torsoPose(1.8, -0.4, -0.1, -0.5), ...handsPose(1.3, 3.3, 1.7), face: [0.65, 1, 0] },
  dying: { ...torsoPose(1.7, -0.5, -0.3, -0.9), ...handsPose(3.4, 5, 0), face: [0.9, 1.4, 0] },
  fallen: { ...torsoPose(0.8, -0.6, 0.45, -0.3), ...handsPose(2.5, 0.5, 0.9), face: [0.6, 0.1, 0] },
} satisfies Record<string, YetiKeyPose>;
