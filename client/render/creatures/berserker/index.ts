import {
  animateBreathing,
  animateWalk,
  feetPose,
  handsAndBladesPose,
  torsoPose,
} from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { FIRE_COLOUR } from "../paints.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { AXE_BONE, berserkerModel, EYES_BONE, JAW_BONE } from "./model.ts";

const JOINTS: Joint<"jaw" | "eyes" | "blades">[] = [
  { bone: JAW_BONE, on: BIPED_BONE.head, at: [0, -0.08, 0.14], turn: "jaw" },
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.172, 0], size: "eyes" },
  {
    bone: AXE_BONE,
    on: BIPED_BONE.forearm,
    twinOn: BIPED_BONE.forearm + 1,
    at: [0, -0.62, 0],
    turn: "blades",
    level: true,
  },
];

const SHOUT = { jaw: [0.4, 0, 0] } as const;
const LUNGE = { leftFoot: [0.45, 0.13, 0.55], rightFoot: [-0.45, 0.13, -0.4] } as const;

export const berserkerCreature: AnimatedCreature = {
  height: 3.2,
  radius: 1.05,
  stride: 1.6,
  dye: FIRE_COLOUR,
  bones: countBones(JOINTS),
  model: berserkerModel,
  pose: createPoseFunction({
    rig: createSkeleton(
      {
        neck: [0, 1.38, 0.2],
        shoulder: [0.8, 1, -0.02],
        hip: [0.26, -0.1, 0],
        arm: [0.64, 0.62],
        leg: [0.55, 0.48],
      },
      JOINTS,
    ),
    rest: {
      ...torsoPose(1.14, -0.1, 0.12, 0.02),
      ...handsAndBladesPose(1.22, 1.35, 0.35, -0.95, 1.5, 0),
      pelvis: [0, 0, 0],
      leftFoot: [0.5, 0.13, 0.08],
      rightFoot: [-0.5, 0.13, -0.2],
      jaw: [0, 0, 0],
      eyes: [1, 1, 1],
    },
    keyPoses: {
      drawn: {
        ...torsoPose(1.15, -0.3, -0.25, 0),
        ...handsAndBladesPose(0.8, 3.1, -0.3, -2.5, -0.2, 0),
        ...SHOUT,
      },
      striking: {
        ...torsoPose(0.95, 0.15, 0.55, 0),
        ...handsAndBladesPose(0.45, 1.45, 1.6, -0.1, -0.1, 0),
        ...LUNGE,
        ...SHOUT,
      },
      spent: {
        ...torsoPose(0.8, 0.15, 0.85, 0.3),
        ...handsAndBladesPose(0.45, 0.85, 1.4, 0.3, -0.1, 0),
        ...LUNGE,
      },
      gathered: { ...torsoPose(0.9, -0.2, 0.5, 0.5), ...handsAndBladesPose(0.4, 1.15, 0.9, -0.6, -1.2, 0) },
      casting: {
        ...torsoPose(1.05, -0.05, -0.25, -0.6),
        ...handsAndBladesPose(1.75, 1.75, 0, -0.9, 1.5, 0),
        ...SHOUT,
        eyes: [1, 1.7, 1],
      },
      guarding: {
        ...torsoPose(0.95, -0.25, 0.25, 0.3),
        ...handsAndBladesPose(0.45, 1.35, 0.9, -0.65, -1.5, 3.1),
      },
      reeling: {
        ...torsoPose(1.1, -0.4, -0.35, -0.6, 0.3),
        ...handsAndBladesPose(1.45, 1.7, 0.1, -0.5, 1.3, 0),
        ...SHOUT,
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...torsoPose(0.42, 0.45, 0, -0.15),
        pelvis: [-1.45, 0, 0],
        ...handsAndBladesPose(1.5, 0.2, -0.3, 0, 0.3, 1.5),
        ...feetPose(0.55, 0.13, 1.35),
        ...SHOUT,
        eyes: [0.8, 0.1, 0.8],
      },
      cheering: {
        ...torsoPose(1.2, -0.05, -0.15, -0.45),
        ...handsAndBladesPose(1.3, 3.1, 0.1, -1.35, 1.5, 0),
        ...SHOUT,
      },
    },
    ambient(blender, clock, intensity) {
      animateBreathing(blender, clock * 2.3, 0.025 * intensity);
      blender.offset("blades", 0.05 * intensity * Math.sin(clock * 2.3 - 1), 0, 0);
    },
    walk(blender, phase) {
      blender.blend(feetPose(0.36, 0.13, -0.08));
      animateWalk(blender, phase, 0.4, 0.2);
    },
  }),
};
