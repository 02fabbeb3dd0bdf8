import {
  animateBreathing,
  animateWalk,
  feetPose,
  handsPose,
  torsoPose,
} from "../../primitives/biped-poses.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { FIRE_COLOUR } from "../paints.ts";
import { flapWings, wingPose } from "../wings.ts";
import { dragonModel } from "./model.ts";
import { DRAGON_BONE_COUNT, dragonSkeleton } from "./skeleton.ts";

/** How far the neck leans at its root, bends in its middle and at the throat; then the head's dip and the jaw's. */
const crane = (
  nape: number,
  neck: number,
  throat: number,
  gaze: number,
  jaw: number,
): Record<"nape" | "neck" | "throat" | "gaze" | "jaw", Vec3Tuple> => ({
  nape: [nape, 0, 0],
  neck: [neck, 0, 0],
  throat: [throat, 0, 0],
  gaze: [gaze, 0, 0],
  jaw: [jaw, 0, 0],
});

const REARING = { ...torsoPose(0.95, -0.8, -0.8, 0), ...handsPose(0.65, 1.5, 0.9) };

export const dragonCreature: AnimatedCreature = {
  height: 3.8,
  radius: 1.7,
  stride: 1.5,
  dye: FIRE_COLOUR,
  bones: DRAGON_BONE_COUNT,
  model: dragonModel,
  pose: createPoseFunction({
    rig: dragonSkeleton,
    rest: {
      ...torsoPose(1.02, -0.75, -0.3, 0),
      ...handsPose(0.58, 0.16, 0.5),
      ...feetPose(0.65, 0.18, -0.85),
      ...crane(0.95, -0.38, 0.75, 0.2, 0.2),
      ...wingPose(1.2, 0.25, 0.6, -0.15, 1.2),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      breath: [0, 0, 0],
      flame: [0.2, 0, 0],
      tail: [-0.55, -0.25, 0],
      tailTip: [0.35, -0.6, -0.2],
    },
    keyPoses: {
      drawn: {
        ...torsoPose(0.95, -0.95, -0.55, 0),
        ...handsPose(0.6, 0.7, 0.6),
        ...crane(0.5, -0.45, 0.9, 0.3, 0.5),
        ...wingPose(1.05, 0.3, 0.2, 0, 0.6),
      },
      striking: {
        ...torsoPose(1.05, -0.5, -0.1, 0),
        ...handsPose(0.6, 0.16, 1),
        ...crane(1.1, 0.1, 0.2, 0.1, 0.9),
        ...wingPose(0.6, 0.7, 0.3, -0.2, 0.6),
      },
      spent: {
        ...torsoPose(1, -0.5, -0.02, 0),
        ...handsPose(0.6, 0.16, 1),
        ...crane(1.2, 0.15, 0.2, 0.45, 0),
        ...wingPose(0.6, 0.7, 0.5, -0.3, 0.7),
      },
      gathered: {
        ...torsoPose(0.8, -0.9, -0.35, 0),
        ...crane(0.5, -0.4, 0.4, -0.35, 0.1),
        ...wingPose(1.2, 0.5, 0.6, 0, 0.7),
      },
      casting: {
        ...torsoPose(1.05, -0.95, -0.2, 0),
        ...crane(0.7, 0.05, 0.4, 0.3, 0.75),
        ...wingPose(0.6, 0.05, 0, 0.1, 1),
        breath: [1.15, 1.15, 1.15],
      },
      guarding: {
        ...torsoPose(0.8, -0.9, -0.3, 0),
        ...crane(0.6, -0.3, 1, 0.8, 0),
        ...wingPose(0.65, -0.85, 0.3, -1.25, 1.3),
      },
      reeling: {
        ...torsoPose(0.9, -1, -0.5, 0, 0.2),
        ...handsPose(0.7, 0.5, 0.4),
        ...crane(0.5, -0.4, 0, -0.7, 0.7),
        ...wingPose(0.5, 0.3, 0.8, -0.4, 0.6),
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...torsoPose(0.5, -0.85, -0.05, 0),
        ...handsPose(1.05, 0.16, 0.8),
        ...feetPose(1, 0.18, -0.7),
        ...crane(1.5, 0.18, -0.1, 0, 0.1),
        neck: [0.18, 0, 0.45],
        gaze: [0.05, -0.9, 0.4],
        ...wingPose(-0.25, 0.3, 0.8, -0.1, 0.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [-0.2, -0.3, 0],
        tailTip: [0.03, -0.6, 0],
      },
      cheering: {
        ...REARING,
        ...crane(0.9, -0.05, 0.2, -0.9, 0.8),
        ...wingPose(0.45, -0.25, 0, 0.2, 0.5),
        breath: [0.6, 0.6, 0.7],
      },
      hovering: {
        ...torsoPose(1, -0.75, -0.5, 0),
        ...handsPose(0.5, 0.85, 0.6),
        ...feetPose(0.5, 0.15, -1.2),
        ...crane(1.1, -0.2, 0.6, 0.3, 0.2),
        ...wingPose(0.25, 0, 0.1, 0, 0.15),
        tail: [-0.7, 0, 0],
        tailTip: [0.3, -0.15, 0],
      },
      stooping: {
        ...torsoPose(1.7, -0.9, 0.45, 0),
        ...handsPose(0.5, 0.4, -0.3),
        ...feetPose(0.45, 1.3, -1.7),
        ...crane(1.1, 0, 0, 0.5, 0.4),
        ...wingPose(0.5, 0.9, 0.5, -0.2),
        tail: [0.4, 0, 0],
        tailTip: [0.1, 0, 0],
      },
      pouncing: {
        ...torsoPose(1.1, -0.6, -0.45, 0),
        ...handsPose(0.6, 0.8, 1.4),
        ...crane(1.1, 0, 0.5, 0.5, 0.9),
        ...wingPose(0.8, 0, 0, 0.1, 0.8),
      },
    },
    ambient(blender, clock, intensity) {
      const sway = (lag: number, size: number) => size * intensity * Math.sin(clock * 1.3 - lag);
      animateBreathing(blender, clock * 1.7, 0.015 * intensity);
      flapWings(blender, clock * 1.7, 0.08 * intensity, 0);
      blender.offset("neck", 0, 0, sway(0, 0.04));
      blender.offset("gaze", 0, sway(1, -0.12), 0);
      blender.offset("tail", 0, sway(0, 0.1), 0);
      blender.offset("tailTip", 0, sway(1.2, 0.1), 0);
      blender.offset("flame", 0, 0, clock * 14);
      blender.offset("jaw", sway(2, 0.04), 0, 0);
    },
    walk: (blender, phase) => animateWalk(blender, phase, 0.37, 0.05),
    flap: (blender, clock, strength) => flapWings(blender, clock * 6, strength, 0.12),
  }),
};
