import { animateBreathing, feetPose, handsAndBladesPose, torsoPose } from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { assassinModel, BLADE_BONE, EYES_BONE, SCARF_BONE, SHROUD_BONE, WISP_BONE } from "./model.ts";

const JOINTS: Joint<"eyes" | "shroud" | "wisp" | "scarf" | "blades">[] = [
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.12, 0], size: "eyes" },
  { bone: SHROUD_BONE, on: BIPED_BONE.hips, at: [0, 0, 0], turn: "shroud" },
  { bone: WISP_BONE, on: SHROUD_BONE, at: [0, -0.55, 0], turn: "wisp" },
  { bone: SCARF_BONE, on: BIPED_BONE.chest, at: [0, 0.64, -0.1], turn: "scarf", level: true },
  {
    bone: BLADE_BONE,
    on: BIPED_BONE.forearm,
    twinOn: BIPED_BONE.forearm + 1,
    at: [0, -0.45, 0],
    turn: "blades",
    level: true,
  },
];

/** It has no legs: it floats, and its shroud trails behind. */
export const assassinCreature: AnimatedCreature = {
  height: 2.3,
  radius: 0.5,
  stride: 3,
  dye: hexToRgb("#e27bff"),
  bones: countBones(JOINTS),
  model: assassinModel,
  pose: createPoseFunction({
    rig: createSkeleton(
      { neck: [0, 0.68, 0.05], shoulder: [0.27, 0.52, 0], hip: [0, 0, 0], arm: [0.44, 0.45], leg: [1, 1] },
      JOINTS,
    ),
    rest: {
      ...torsoPose(1.2, -0.1, 0.25, 0.1),
      ...handsAndBladesPose(0.62, 1.35, 0.15, 0.7, 1.25, 1),
      ...feetPose(0, 0, 0),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      shroud: [0.1, 0, 0],
      wisp: [0.1, 0, 0],
      scarf: [0, 0, 0],
    },
    keyPoses: {
      drawn: {
        ...torsoPose(1.35, -0.4, -0.15, 0.2),
        ...handsAndBladesPose(0.7, 2.25, -0.4, -0.9, 1.9, 0.5),
        shroud: [-0.35, 0, 0],
      },
      striking: {
        ...torsoPose(1.05, 0.35, 0.75, 0),
        ...handsAndBladesPose(0.35, 1.3, 1.45, 0.1, -0.4, 0),
        shroud: [0.9, 0, 0],
        scarf: [0.5, 0, 0],
      },
      spent: {
        ...torsoPose(0.95, 0.4, 0.9, 0.3),
        ...handsAndBladesPose(-0.12, 0.85, 1.15, 0.45, -1.5, 0),
        shroud: [1, 0, 0],
        scarf: [0.7, 0, 0],
      },
      gathered: {
        ...torsoPose(1.1, -0.15, 0.5, 0.6),
        ...handsAndBladesPose(0.08, 1.3, 0.5, -1.1, -1.7, 0),
        shroud: [-0.2, 0, 0],
      },
      casting: {
        ...torsoPose(1.55, -0.1, -0.25, -0.45),
        ...handsAndBladesPose(1.1, 2.1, 0, -0.35, 1.45, 1.4),
        scarf: [0.6, 0, 0],
        eyes: [1.2, 1.8, 1],
      },
      guarding: {
        ...torsoPose(1.1, -0.3, 0.25, 0.35),
        ...handsAndBladesPose(0.36, 1.25, 0.45, -0.9, -1.35, 1.4),
        shroud: [-0.25, 0, 0],
      },
      reeling: {
        ...torsoPose(1.3, -0.45, -0.5, -0.7, 0.3),
        ...handsAndBladesPose(0.8, 1.7, -0.2, -0.3, 1.1, 0),
        shroud: [-0.6, 0, 0],
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...torsoPose(0.22, -0.2, 1.4, 0.5),
        ...handsAndBladesPose(0.7, 0.09, 0.5, 0.03, 0.6, 0),
        shroud: [1.5, 0.3, 0],
        wisp: [-0.5, 0, 1.2],
        scarf: [-0.1, 0, 0],
        eyes: [0.8, 0.1, 0.8],
      },
      cheering: {
        ...torsoPose(1.4, -0.1, -0.1, -0.4),
        ...handsAndBladesPose(0.5, 2.55, 0.15, -0.95, -1.5, 1.4),
      },
    },
    ambient(blender, clock, intensity) {
      const ripple = (lag: number, size: number) => size * intensity * Math.sin(clock * 3.2 - lag);
      animateBreathing(blender, clock * 2, 0.05 * intensity);
      blender.offset("shroud", ripple(0, 0.07), 0, ripple(1.5, 0.06));
      blender.offset("wisp", ripple(1.2, 0.18), ripple(2.4, 0.4), 0);
      blender.offset("scarf", ripple(0.6, 0.14), ripple(2, 0.16), 0);
      blender.offset("blades", ripple(0, 0.03), 0, 0);
    },
    walk(blender, phase) {
      blender.blend({
        ...torsoPose(1.15, -0.1, 0.7, 0.05),
        ...handsAndBladesPose(0.7, 1.3, -0.1, 0.3, 2.3, 0),
      });
      blender.offset("pelvis", 0, 0, 0.12 * Math.sin(phase));
      blender.offset("shroud", 0.6, 0, -0.25 * Math.cos(phase));
      blender.offset("scarf", 0.35, 0, 0);
    },
  }),
};
