import {
  animateBreathing,
  animateWalk,
  feetPose,
  handsPose,
  torsoPose,
} from "../../primitives/biped-poses.ts";
import { BIPED_BONE, type BipedProportions } from "../../primitives/biped.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { CORE_BONE, EYES_BONE, golemModel, HALO_BONE } from "./model.ts";

export type GolemPart = "eyes" | "core" | "orbit" | "halo";

export const GOLEM_PROPORTIONS: BipedProportions = {
  neck: [0, 1.86, 0.3],
  shoulder: [1.34, 1.42, -0.05],
  hip: [0.42, -0.12, 0],
  arm: [0.8, 1.1],
  leg: [0.66, 0.72],
};

export const GOLEM_JOINTS: Joint<GolemPart>[] = [
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.13, 0], size: "eyes" },
  { bone: CORE_BONE, on: BIPED_BONE.chest, at: [0, 0.9, 0.3], size: "core" },
  { bone: HALO_BONE, on: BIPED_BONE.chest, at: [0, 2.15, -0.3], turn: "orbit", size: "halo" },
];

const SLAMMED = { ...torsoPose(1.0, -0.1, 0.95, 0.3), ...handsPose(0.5, 0.4, 1.6) };

export const golemCreature: AnimatedCreature = {
  height: 4,
  radius: 1.4,
  stride: 1.4,
  dye: hexToRgb("#6dffb0"),
  bones: countBones(GOLEM_JOINTS),
  model: golemModel,
  pose: createPoseFunction({
    rig: createSkeleton(GOLEM_PROPORTIONS, GOLEM_JOINTS),
    rest: {
      ...torsoPose(1.62, -0.1, 0.04, 0.05),
      ...handsPose(1.85, 1.4, 0.3),
      ...feetPose(0.72, 0.19, -0.1),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      core: [1, 1, 1],
      orbit: [0, 0, 0],
      halo: [1.0, 1.0, 1.0],
    },
    keyPoses: {
      drawn: { ...torsoPose(1.67, -0.3, -0.25, 0), ...handsPose(0.55, 4.55, -0.4) },
      striking: {
        ...SLAMMED,
        ...torsoPose(1.1, -0.1, 0.85, 0.1),
        ...handsPose(0.5, 0.6, 1.8),
        halo: [1.3, 1.3, 1.3],
      },
      spent: SLAMMED,
      gathered: {
        ...torsoPose(1.1, -0.25, 0.55, 0.5),
        ...handsPose(0.5, 1.75, 1.2),
        core: [0.7, 0.7, 0.7],
        halo: [0.8, 0.8, 0.8],
      },
      casting: {
        ...torsoPose(1.67, -0.1, -0.25, -0.4),
        ...handsPose(2.5, 2.35, -0.3),
        core: [1.5, 1.5, 1.9],
        halo: [1.6, 1.6, 1.6],
        eyes: [1, 1.5, 1],
      },
      guarding: { ...torsoPose(1.1, -0.3, 0.35, 0.4), ...handsPose(0.36, 2.8, 1.15) },
      reeling: {
        ...torsoPose(1.57, -0.4, -0.3, -0.5, 0.3),
        ...handsPose(1.9, 1.95, 0.5),
        core: [0.6, 0.6, 0.6],
        eyes: [1, 0.3, 1],
      },
      fallen: {
        ...torsoPose(0.3, -0.6, 0.75, 0.9),
        ...handsPose(1.4, 0.35, 1.3),
        ...feetPose(0.7, 0.19, 0.3),
        core: [0.3, 0.3, 0.3],
        eyes: [0, 0, 0],
        halo: [0.4, 0.4, 0.4],
      },
      cheering: {
        ...torsoPose(1.7, -0.1, -0.12, -0.4),
        ...handsPose(1.7, 4.35, 0.3),
        core: [1.25, 1.25, 1.4],
        halo: [1.25, 1.25, 1.25],
      },
    },
    ambient(blender, clock, intensity) {
      const pulse = 0.07 * intensity * Math.sin(clock * 3);
      animateBreathing(blender, clock * 1.2, 0.025 * intensity);
      blender.offset("core", pulse, pulse, pulse);
      blender.offset("orbit", 0, 0, clock * 0.5);
    },
    walk: (blender, phase) => animateWalk(blender, phase, 0.35, 0.2),
  }),
};
