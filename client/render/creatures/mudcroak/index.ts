import { feetPose, handsPose } from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { EYES_BONE, HAND_BONE, mudcroakModel, REEDS_BONE, THROAT_BONE, TONGUE_BONE } from "./model.ts";

const JOINTS: Joint<"eyes" | "throat" | "tongue" | "reeds">[] = [
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.47, 0], size: "eyes" },
  { bone: THROAT_BONE, on: BIPED_BONE.chest, at: [0, -0.38, 1.1], size: "throat", level: true },
  { bone: TONGUE_BONE, on: BIPED_BONE.chest, at: [0, 0.08, 1], size: "tongue", level: true },
  { bone: REEDS_BONE, on: BIPED_BONE.chest, at: [-0.4, 0.58, 0.25], turn: "reeds", level: true },
  { bone: HAND_BONE, on: BIPED_BONE.forearm, twinOn: BIPED_BONE.forearm + 1, at: [0, -0.46, 0], level: true },
];

/** `gape` lifts the top of the head, and `swell` blows up the throat. */
const squat = (
  height: number,
  forward: number,
  bow: number,
  gape: number,
  swell = 1,
): Record<"hips" | "chest" | "head" | "throat", Vec3Tuple> => ({
  hips: [0, height, forward],
  chest: [bow, 0, 0],
  head: [0.42 - gape, 0, 0],
  throat: [swell, swell, swell],
});

const SHUT = { eyes: [0.92, 0.15, 0.92] } as const;

export const mudcroakCreature: AnimatedCreature = {
  height: 2.4,
  radius: 1.2,
  stride: 1.2,
  dye: hexToRgb("#58c8ff"),
  bones: countBones(JOINTS),
  model: mudcroakModel,
  pose: createPoseFunction({
    rig: createSkeleton(
      {
        neck: [0, 0.235, 0.54],
        shoulder: [0.72, -0.2, 0.7],
        hip: [0.8, -0.05, -0.2],
        arm: [0.48, 0.46],
        leg: [0.7, 0.66],
      },
      JOINTS,
    ),
    rest: {
      ...squat(0.6, -0.55, -0.45, 0),
      ...handsPose(0.8, 0.11, 0.6),
      ...feetPose(1.15, 0.11, -0.55),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      tongue: [0, 0, 0],
      reeds: [0, 0, 0],
    },
    keyPoses: {
      drawn: { ...squat(0.55, -0.75, -0.65, 0, 1.4), reeds: [-0.25, 0, 0] },
      striking: { ...squat(0.75, -0.3, -0.3, 0.6, 0.8), tongue: [1, 1, 1], reeds: [-0.4, 0, 0] },
      spent: { ...squat(0.7, -0.35, -0.3, 0.4, 0.8), tongue: [1, 1, 0.55], reeds: [0.3, 0, 0] },
      gathered: { ...squat(0.55, -0.6, -0.7, 0, 2), ...handsPose(0.95, 0.2, 0.4), eyes: [1, 0.5, 1] },
      casting: { ...squat(0.65, -0.45, -0.55, 0.75, 0.8), reeds: [-0.35, 0, 0] },
      guarding: { ...squat(0.55, -0.65, -0.05, 0, 0.6), ...handsPose(0.7, 0.75, 1), ...SHUT },
      reeling: {
        ...squat(0.65, -0.8, -0.85, 0.35, 0.7),
        ...handsPose(1.15, 0.9, 0.4),
        ...SHUT,
        reeds: [0.4, 0, 0],
      },
      fallen: {
        ...squat(0.45, -0.55, -0.1, 0.15, 0.3),
        ...handsPose(1.5, 0.11, 0.5),
        ...feetPose(1.35, 0.11, -1.6),
        ...SHUT,
        tongue: [1, 1, 0.55],
        reeds: [0.2, 0, 0.9],
      },
      cheering: { ...squat(1.1, -0.5, -1, 0.3, 1.7), ...handsPose(1.45, 2.1, 0.2) },
    },
    ambient(blender, clock, intensity) {
      const swell = 0.35 * Math.min(1, intensity) * Math.max(0, Math.sin(clock * 2.4)) ** 2;
      blender.offset("throat", swell, swell, swell);
      blender.offset("chest", -0.1 * swell, 0, 0);
      blender.offset("reeds", 0, 0, 0.07 * intensity * Math.sin(clock * 1.7));
    },
    /** It hops. */
    walk(blender, phase) {
      const [env, swing] = [Math.max(0, Math.sin(phase)), Math.cos(phase)];
      blender.offset("hips", 0, 0.55 * env, 0);
      blender.offset("chest", -0.3 * env * swing, 0, 0);
      blender.offset("reeds", -0.25 * env, 0, 0);
      for (const hand of ["leftHand", "rightHand"] as const) blender.offset(hand, 0, 0.6 * env, -0.2 * swing);
      for (const foot of ["leftFoot", "rightFoot"] as const)
        blender.offset(foot, 0, 0.3 * env, -0.3 * swing - 0.6 * env);
    },
  }),
};
