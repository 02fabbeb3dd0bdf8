import {
  animateBreathing,
  animateWalk,
  feetPose,
  handsPose,
  torsoPose,
} from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { FROST_BLUE } from "../../primitives/palette.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { EYES_BONE, JAW_BONE, TAIL_BONE, werewolfModel } from "./model.ts";

const JOINTS: Joint<"jaw" | "eyes" | "tail">[] = [
  { bone: JAW_BONE, on: BIPED_BONE.head, at: [0, -0.13, 0.12], turn: "jaw" },
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.09, 0], size: "eyes" },
  { bone: TAIL_BONE, on: BIPED_BONE.hips, at: [0, 0, -0.15], turn: "tail" },
];

export const werewolfCreature: AnimatedCreature = {
  height: 2.2,
  radius: 0.7,
  stride: 1.8,
  dye: FROST_BLUE,
  bones: countBones(JOINTS),
  model: werewolfModel,
  pose: createPoseFunction({
    rig: createSkeleton(
      {
        neck: [0, 1.1, 0.14],
        shoulder: [0.46, 0.72, 0.02],
        hip: [0.2, -0.05, 0],
        arm: [0.58, 0.66],
        leg: [0.5, 0.48],
      },
      JOINTS,
    ),
    rest: {
      ...torsoPose(1, -0.3, 0.62, -0.1),
      ...handsPose(0.78, 0.68, 0.55),
      pelvis: [0, 0, 0],
      leftFoot: [0.36, 0.33, -0.2],
      rightFoot: [-0.36, 0.33, -0.5],
      jaw: [0.25, 0, 0],
      eyes: [1, 1, 1],
      tail: [0.35, -0.3, 0],
    },
    keyPoses: {
      drawn: {
        ...torsoPose(0.8, -0.5, 0.4, 0, -0.6),
        leftHand: [0.5, 0.8, 0.6],
        rightHand: [-1.1, 2.1, -0.6],
        jaw: [0.5, 0, 0],
        tail: [0.7, 0, 0],
      },
      striking: {
        ...torsoPose(0.95, 0.1, 0.85, 0, 0.2),
        leftHand: [0.95, 1, -0.1],
        rightHand: [-0.3, 1.2, 1.9],
        leftFoot: [0.36, 0.33, 0.3],
        jaw: [0.8, 0, 0],
      },
      spent: {
        ...torsoPose(0.8, 0.1, 0.95, 0.15, 0.7),
        leftHand: [0.9, 1.1, -0.4],
        rightHand: [0.7, 0.55, 1.2],
        leftFoot: [0.36, 0.33, 0.3],
        tail: [0.5, 0.5, 0],
      },
      gathered: { ...torsoPose(0.72, -0.4, 0.95, 0.5), ...handsPose(0.45, 0.42, 0.6), jaw: [0, 0, 0] },
      casting: {
        ...torsoPose(1.12, -0.25, -0.1, -1.15),
        ...handsPose(1.05, 1, -0.5),
        jaw: [0.55, 0, 0],
        eyes: [1, 0.4, 1],
        tail: [-0.3, 0, 0],
      },
      guarding: {
        ...torsoPose(0.78, -0.45, 0.6, 0.45),
        leftHand: [-0.08, 1.55, 0.72],
        rightHand: [0.08, 1.4, 0.8],
        jaw: [0, 0, 0],
        tail: [-0.5, 0, 0],
      },
      reeling: {
        ...torsoPose(1, -0.55, -0.05, -0.55, 0.3),
        ...handsPose(1, 1.5, 0.1),
        jaw: [0.7, 0, 0],
        eyes: [1, 0.2, 1],
        tail: [-0.6, 0, 0],
      },
      fallen: {
        ...torsoPose(0.3, -0.55, 1.5, 0.1),
        ...handsPose(0.95, 0.16, 0.7),
        ...feetPose(0.55, 0.33, -1.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [-0.1, 0.7, 0],
      },
      cheering: {
        ...torsoPose(1.15, -0.25, 0.05, -0.6),
        ...handsPose(1.1, 2.45, 0.15),
        jaw: [0.75, 0, 0],
        tail: [0.7, 0, 0],
      },
    },
    ambient(blender, clock, intensity) {
      animateBreathing(blender, clock * 3, 0.025 * intensity);
      blender.offset("jaw", 0.07 * intensity * Math.sin(clock * 6), 0, 0);
      blender.offset("tail", 0, 0.3 * intensity * Math.sin(clock * 2.6), 0);
    },
    walk(blender, phase) {
      blender.blend({
        ...torsoPose(0.98, -0.3, 0.95, 0.05),
        ...handsPose(0.62, 0.6, 0.65),
        ...feetPose(0.28, 0.33, -0.38),
        tail: [0.4, 0, 0],
      });
      animateWalk(blender, phase, 0.45, 0.2);
    },
  }),
};
