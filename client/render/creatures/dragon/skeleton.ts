import { BIPED_BONE } from "../../primitives/biped.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { wingJoints, type WingPart } from "../wings.ts";
import {
  BREATH_BONE,
  EYES_BONE,
  INNER_WING_LENGTH,
  JAW_BONE,
  NECK_BONE,
  NECK_SEGMENT_LENGTH,
  PAW_BONE,
  SEGMENT_COUNT,
  TAIL_BONE,
  TAIL_SEGMENT_LENGTH,
  WING_BONE,
  WING_SCALE,
} from "./model.ts";

export type DragonPart =
  WingPart | "nape" | "neck" | "throat" | "gaze" | "jaw" | "eyes" | "breath" | "flame" | "tail" | "tailTip";

const JOINTS: Joint<DragonPart>[] = [
  { bone: NECK_BONE, on: BIPED_BONE.chest, at: [0, 0.15, 1.3], turn: "nape" },
  { bone: NECK_BONE + 1, on: NECK_BONE, at: [0, NECK_SEGMENT_LENGTH, 0], turn: "neck" },
  { bone: NECK_BONE + 2, on: NECK_BONE + 1, at: [0, NECK_SEGMENT_LENGTH, 0], turn: "neck" },
  { bone: NECK_BONE + 3, on: NECK_BONE + 2, at: [0, NECK_SEGMENT_LENGTH, 0], turn: "throat" },
  {
    bone: BIPED_BONE.head,
    on: NECK_BONE + 3,
    at: [0, NECK_SEGMENT_LENGTH + 0.05, 0],
    turn: "gaze",
    level: true,
  },
  { bone: JAW_BONE, on: BIPED_BONE.head, at: [0, -0.13, 0.08], turn: "jaw" },
  { bone: EYES_BONE, on: BIPED_BONE.head, at: [0, 0.16, 0], size: "eyes" },
  { bone: BREATH_BONE, on: BIPED_BONE.head, at: [0, -0.16, 0.45], turn: "flame", size: "breath" },
  { bone: PAW_BONE, on: BIPED_BONE.forearm, twinOn: BIPED_BONE.forearm + 1, at: [0, -0.6, 0], level: true },
  { bone: TAIL_BONE, on: BIPED_BONE.chest, at: [0, 0, -0.3], turn: "tail", level: true },
  ...Array.from({ length: SEGMENT_COUNT - 1 }, (_, link): Joint<DragonPart> => ({
    bone: TAIL_BONE + link + 1,
    on: TAIL_BONE + link,
    at: [0, 0, -TAIL_SEGMENT_LENGTH],
    turn: "tailTip",
  })),
  ...wingJoints(WING_BONE, [0.36, 0.42, 0.95], INNER_WING_LENGTH * WING_SCALE),
];

export const DRAGON_BONE_COUNT = countBones(JOINTS);

export const dragonSkeleton = createSkeleton(
  {
    neck: [0, 0, 0],
    shoulder: [0.48, -0.15, 1.1],
    hip: [0.42, -0.05, 0],
    arm: [0.64, 0.6],
    leg: [0.62, 0.55],
  },
  JOINTS,
);
