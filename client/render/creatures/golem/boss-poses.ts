import { feetPose, handsPose, torsoPose } from "../../primitives/biped-poses.ts";
import type { BipedPosePart } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { PartialPose } from "../../primitives/pose.ts";
import type { GolemPart } from "./index.ts";

/** `plate0` and the following are how far each plate leans out. */
export type GolemBossPart = GolemPart | BipedPosePart | `plate${number}`;

const halo = (size: number): Record<"halo", Vec3Tuple> => ({ halo: [size, size, size] });

export const GOLEM_REST_POSE: Record<GolemPart | BipedPosePart, Vec3Tuple> = {
  ...torsoPose(1.5, -0.15, 0.1, -0.1),
  ...handsPose(2.1, 1.4, 0.6),
  ...feetPose(0.85, 0.19, -0.1),
  ...halo(1),
  pelvis: [0, 0, 0],
  eyes: [1, 1.2, 1],
  core: [1, 1, 1],
  orbit: [0, 0, 0],
};

export const GOLEM_KEY_POSES = {
  asleep: { ...torsoPose(0.6, -0.3, 0.4, 0.6), ...handsPose(1.9, 0.5, 0.9), eyes: [1, 0.4, 1] },
  gathered: { ...torsoPose(1.1, -0.3, 0.5, 0.4), ...handsPose(0.7, 1.5, 1.3), ...halo(0.8) },
  roaring: {
    ...torsoPose(1.62, -0.1, -0.25, -0.5),
    ...handsPose(2.7, 3.9, 0.3),
    ...halo(1.35),
    eyes: [1, 1.8, 1],
  },
  proud: { ...torsoPose(1.6, -0.1, -0.1, -0.3), ...handsPose(0.6, 2.5, 1.5), ...halo(1.15) },
  howling: { ...torsoPose(1.35, -0.2, -0.3, -0.7), ...handsPose(2.2, 1.5, -0.8), ...halo(1.5) },

  swingDrawn: {
    ...torsoPose(1.45, -0.3, 0, -0.1, -0.8),
    leftHand: [0.9, 2, 1.9],
    rightHand: [-2.2, 3.2, -1.8],
  },
  swinging: { ...torsoPose(1.25, 0.15, 0.45, 0, 0.3), leftHand: [2.2, 1.5, -0.6], rightHand: [-0.5, 1, 2.8] },
  swung: { ...torsoPose(1.2, 0.1, 0.5, 0.1, 0.85), leftHand: [1.6, 1.4, -1.3], rightHand: [1.3, 0.9, 2.1] },
  fistsUp: { ...torsoPose(1.65, -0.3, -0.28, -0.1), ...handsPose(0.6, 4.7, -0.3) },
  conjuring: { ...torsoPose(1.45, -0.2, 0.15, 0.2), ...handsPose(0.8, 2.9, 1.2), ...halo(1.2) },
  invoking: { ...torsoPose(1.62, -0.1, -0.15, -0.6), ...handsPose(1.7, 4.7, 0.4), ...halo(1.5) },
  thrusting: { ...torsoPose(1.3, 0.1, 0.35, -0.1), ...handsPose(1.3, 2, 2.4), ...halo(1.3) },
  lifting: { ...torsoPose(0.95, -0.3, 0.6, 0), ...handsPose(1.9, 0.45, 1) },
  bursting: { ...torsoPose(1.6, -0.1, -0.15, -0.3), ...handsPose(3.3, 2.6, 0), ...halo(1.5) },
  shielding: { ...torsoPose(1.05, -0.3, 0.3, 0.4), ...handsPose(0.45, 2.5, 1.3), ...halo(0.75) },
  venting: { ...torsoPose(1.2, 0.1, 0.5, -0.2), ...handsPose(2.3, 0.9, -0.5), ...halo(1.3) },
  aiming: {
    ...torsoPose(1.5, -0.3, -0.1, -0.1, -0.55),
    leftHand: [0.7, 2.8, 2.5],
    rightHand: [-1.7, 4.4, -1.2],
  },

  crouched: { ...torsoPose(0.85, -0.3, 0.6, -0.1), ...handsPose(2, 1.2, -1) },
  airborne: { ...torsoPose(1.65, -0.1, -0.1, 0.2), ...handsPose(1, 4.7, -0.1), ...feetPose(0.85, 0.75, 0.3) },
  slammed: { ...torsoPose(0.95, -0.2, 0.62, -0.2), ...handsPose(1, 0.6, 2.4), ...halo(1.3) },
  winded: { ...torsoPose(1, -0.25, 0.5, 0), ...handsPose(1.2, 0.7, 2) },
  charging: {
    ...torsoPose(1.2, -0.3, 0.65, 0.2, 0.35),
    leftHand: [1.6, 1.2, -0.4],
    rightHand: [0.2, 1.7, 1.9],
  },
  skidding: { ...torsoPose(1.15, -0.5, -0.15, 0), ...handsPose(2.6, 1.6, -0.5), ...feetPose(0.9, 0.19, 0.4) },
  reeling: { ...torsoPose(1.45, -0.5, -0.4, -0.6, 0.3), ...handsPose(2.6, 2.8, 0.4), eyes: [1, 0.3, 1] },
  dazed: {
    ...torsoPose(0.55, -0.4, -0.12, 0.5, 0.15),
    ...handsPose(2.2, 0.45, -0.2),
    ...feetPose(0.9, 0.19, 0.7),
    ...halo(0.7),
    eyes: [1, 0.4, 1],
  },
  dying: { ...torsoPose(1.55, -0.2, -0.3, -0.8), ...handsPose(3, 3.2, 0), ...halo(1.5) },
  fallen: { ...torsoPose(1.1, -0.2, 0.1, 0.5), ...handsPose(2.6, 1.6, 0.4), eyes: [0, 0, 0] },
} satisfies Record<string, PartialPose<GolemBossPart>>;
