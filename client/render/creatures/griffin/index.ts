import {
  animateBreathing,
  animateWalk,
  feetPose,
  handsPose,
  torsoPose,
} from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { flapWings, wingJoints, wingPose, type WingPart } from "../wings.ts";
import {
  EYES_BONE,
  griffinModel,
  INNER_WING_LENGTH,
  JAW_BONE,
  TAIL_BONE,
  TALONS_BONE,
  WING_BONE,
} from "./model.ts";

const JOINTS: Joint<WingPart | "jaw" | "eyes" | "tail" | "talons">[] = [
  { bone: JAW_BONE, on: BIPED_BONE.head, at: [0, -0.07, 0.21], turn: "jaw" },
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.13, 0], size: "eyes" },
  { bone: TAIL_BONE, on: BIPED_BONE.chest, at: [0, 0.05, -0.26], turn: "tail", level: true },
  {
    bone: TALONS_BONE,
    on: BIPED_BONE.forearm,
    twinOn: BIPED_BONE.forearm + 1,
    at: [0, -0.46, 0],
    turn: "talons",
    level: true,
  },
  ...wingJoints(WING_BONE, [0.22, 0.26, 0.68], INNER_WING_LENGTH),
];

const SCREECH = { jaw: [0.7, 0, 0] } as const;
const REARING = {
  ...torsoPose(0.8, -0.6, -0.85, -0.1),
  ...handsPose(0.4, 1.45, 0.75),
  ...SCREECH,
  talons: [-0.3, 0, 0],
} as const;

export const griffinCreature: AnimatedCreature = {
  height: 2.2,
  radius: 1.1,
  stride: 1.2,
  dye: hexToRgb("#fff36b"),
  bones: countBones(JOINTS),
  model: griffinModel,
  pose: createPoseFunction({
    rig: createSkeleton(
      {
        neck: [0, 0.72, 1.18],
        shoulder: [0.27, -0.12, 0.9],
        hip: [0.22, -0.03, -0.02],
        arm: [0.48, 0.46],
        leg: [0.42, 0.38],
      },
      JOINTS,
    ),
    rest: {
      ...torsoPose(0.92, -0.6, -0.14, 0.1),
      ...handsPose(0.3, 0.09, 0.42),
      ...feetPose(0.3, 0.3, -0.78),
      ...wingPose(1.05, 0.12, 0.55, -0.1, 1.25),
      pelvis: [0, 0, 0],
      jaw: [0.05, 0, 0],
      eyes: [1, 1, 1],
      tail: [0, 0, 0],
      talons: [0, 0, 0],
    },
    keyPoses: {
      drawn: { ...REARING, ...wingPose(0.75, 0.1, 0, 0.1, 0.4) },
      striking: {
        ...torsoPose(0.95, -0.2, -0.15, 0.2),
        ...handsPose(0.25, 0.9, 1.6),
        ...wingPose(0.4, -0.1, 0, -0.3, 0.7),
        ...SCREECH,
        talons: [-0.7, 0, 0],
      },
      spent: {
        ...torsoPose(0.9, -0.25, 0.15, 0.4),
        ...handsPose(0.3, 0.09, 1.05),
        ...wingPose(0.6, 0.3, 0.3, -0.3, 0.8),
      },
      gathered: { ...torsoPose(0.65, -0.7, 0.05, 0.35), ...wingPose(1.2, 0.6, 0.7, 0, 0.7) },
      casting: { ...REARING, ...torsoPose(0.85, -0.6, -0.7, 0.1), ...wingPose(0.55, -0.3, -0.1, 0.2, 0.7) },
      guarding: { ...torsoPose(0.7, -0.75, -0.1, 0.6), ...wingPose(0.55, -0.85, 0.3, -1.2, 1.4) },
      reeling: {
        ...torsoPose(0.8, -0.85, -0.45, -0.7, 0.25),
        ...handsPose(0.4, 0.5, 0.4),
        ...wingPose(0.6, 0.2, 0.8, -0.4, 0.6),
        ...SCREECH,
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...torsoPose(0.34, -0.6, 0.02, 0.7),
        ...handsPose(0.7, 0.09, 0.7),
        ...feetPose(0.55, 0.3, -1),
        ...wingPose(-0.3, 0.4, 0.8, 0.1, 0.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [0, 0, 1.5],
      },
      cheering: {
        ...REARING,
        ...torsoPose(0.85, -0.6, -0.95, -0.7),
        ...wingPose(0.5, -0.3, -0.15, 0.25, 0.5),
        leftHand: [0.35, 1.9, 0.6],
      },
      hovering: {
        ...torsoPose(0.85, -0.6, -0.35, 0.25),
        ...handsPose(0.28, 0.6, 0.5),
        ...feetPose(0.24, 0.38, -1.1),
        ...wingPose(0.25, 0, 0, 0, 0.15),
        talons: [0.9, 0, 0],
        tail: [-0.4, 0, 0],
      },
      stooping: {
        ...torsoPose(1.35, -0.6, 0.55, 0.5),
        ...handsPose(0.25, 0.4, -0.2),
        ...feetPose(0.2, 1.4, -1.3),
        ...wingPose(0.5, 0.9, 0.5, -0.2),
        talons: [1.8, 0, 0],
      },
      pouncing: {
        ...torsoPose(0.95, -0.5, -0.45, 0.35),
        ...handsPose(0.35, 0.6, 1.1),
        ...wingPose(0.8, 0, 0, 0.1, 0.8),
        ...SCREECH,
        talons: [-0.6, 0, 0],
      },
    },
    ambient(blender, clock, intensity) {
      animateBreathing(blender, clock * 2.2, 0.015 * intensity);
      flapWings(blender, clock * 2.2, 0.08 * intensity, 0);
      blender.offset("tail", 0, 0.35 * intensity * Math.sin(clock * 1.9), 0);
    },
    walk: (blender, phase) => animateWalk(blender, phase, 0.3, 0.04),
    flap: (blender, clock, strength) => flapWings(blender, clock * 9, strength, 0.07),
  }),
};
