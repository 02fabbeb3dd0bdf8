import { BONE } from "../../kit/biped.ts";
import { body, feet, hands, heave, tread } from "../../kit/gestures.ts";
import type { Triple } from "../../kit/maths.ts";
import { choreograph } from "../choreography.ts";
import type { Creature } from "../creature.ts";
import { FIRE } from "../paints.ts";
import { countBones, skeleton, type Joint } from "../skeleton.ts";
import { beat, spread, wingJoints, type WingPart } from "../wings.ts";
import {
  BREATH,
  dragonModel,
  EYES,
  JAW,
  LINKS,
  NECK,
  NECK_LINK,
  PAW,
  TAIL,
  TAIL_LINK,
  WING,
  WING_SIZE,
  WRIST,
} from "./model.ts";

type Part =
  WingPart | "nape" | "neck" | "throat" | "gaze" | "jaw" | "eyes" | "breath" | "flame" | "tail" | "tailTip";

const JOINTS: Joint<Part>[] = [
  { bone: NECK, on: BONE.chest, at: [0, 0.15, 1.3], turn: "nape" },
  { bone: NECK + 1, on: NECK, at: [0, NECK_LINK, 0], turn: "neck" },
  { bone: NECK + 2, on: NECK + 1, at: [0, NECK_LINK, 0], turn: "neck" },
  { bone: NECK + 3, on: NECK + 2, at: [0, NECK_LINK, 0], turn: "throat" },
  { bone: BONE.head, on: NECK + 3, at: [0, NECK_LINK + 0.05, 0], turn: "gaze", level: true },
  { bone: JAW, on: BONE.head, at: [0, -0.13, 0.08], turn: "jaw" },
  { bone: EYES, on: BONE.head, at: [0, 0.16, 0], size: "eyes" },
  { bone: BREATH, on: BONE.head, at: [0, -0.16, 0.45], turn: "flame", size: "breath" },
  { bone: PAW, on: BONE.forearm, twinOn: BONE.forearm + 1, at: [0, -0.6, 0], level: true },
  { bone: TAIL, on: BONE.chest, at: [0, 0, -0.3], turn: "tail", level: true },
  ...Array.from({ length: LINKS - 1 }, (_, link): Joint<Part> => ({
    bone: TAIL + link + 1,
    on: TAIL + link,
    at: [0, 0, -TAIL_LINK],
    turn: "tailTip",
  })),
  ...wingJoints(WING, [0.36, 0.42, 0.95], WRIST * WING_SIZE),
];

/** How far the neck leans at its root, bends in its middle and at the throat; then the head's dip and the jaw's. */
const crane = (
  nape: number,
  neck: number,
  throat: number,
  gaze: number,
  jaw: number,
): Record<"nape" | "neck" | "throat" | "gaze" | "jaw", Triple> => ({
  nape: [nape, 0, 0],
  neck: [neck, 0, 0],
  throat: [throat, 0, 0],
  gaze: [gaze, 0, 0],
  jaw: [jaw, 0, 0],
});

const REARING = { ...body(0.95, -0.8, -0.8, 0), ...hands(0.65, 1.5, 0.9) };

export const dragon: Creature = {
  height: 3.8,
  stride: 1.5,
  dye: FIRE,
  bones: countBones(JOINTS),
  model: dragonModel,
  pose: choreograph({
    rig: skeleton(
      {
        neck: [0, 0, 0],
        shoulder: [0.48, -0.15, 1.1],
        hip: [0.42, -0.05, 0],
        arm: [0.64, 0.6],
        leg: [0.62, 0.55],
      },
      JOINTS,
    ),
    rest: {
      ...body(1.02, -0.75, -0.3, 0),
      ...hands(0.58, 0.16, 0.5),
      ...feet(0.65, 0.18, -0.85),
      ...crane(0.95, -0.38, 0.75, 0.2, 0.2),
      ...spread(1.2, 0.25, 0.6, -0.15, 1.2),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      breath: [0, 0, 0],
      flame: [0.2, 0, 0],
      tail: [-0.55, -0.25, 0],
      tailTip: [0.35, -0.6, -0.2],
    },
    held: {
      drawn: {
        ...body(0.95, -0.95, -0.55, 0),
        ...hands(0.6, 0.7, 0.6),
        ...crane(0.5, -0.45, 0.9, 0.3, 0.5),
        ...spread(1.05, 0.3, 0.2, 0, 0.6),
      },
      striking: {
        ...body(1.05, -0.5, -0.1, 0),
        ...hands(0.6, 0.16, 1),
        ...crane(1.1, 0.1, 0.2, 0.1, 0.9),
        ...spread(0.6, 0.7, 0.3, -0.2, 0.6),
      },
      spent: {
        ...body(1, -0.5, -0.02, 0),
        ...hands(0.6, 0.16, 1),
        ...crane(1.2, 0.15, 0.2, 0.45, 0),
        ...spread(0.6, 0.7, 0.5, -0.3, 0.7),
      },
      gathered: {
        ...body(0.8, -0.9, -0.35, 0),
        ...crane(0.5, -0.4, 0.4, -0.35, 0.1),
        ...spread(1.2, 0.5, 0.6, 0, 0.7),
      },
      casting: {
        ...body(1.05, -0.95, -0.2, 0),
        ...crane(0.7, 0.05, 0.4, 0.3, 0.75),
        ...spread(0.6, 0.05, 0, 0.1, 1),
        breath: [1.15, 1.15, 1.15],
      },
      guarding: {
        ...body(0.8, -0.9, -0.3, 0),
        ...crane(0.6, -0.3, 1, 0.8, 0),
        ...spread(0.65, -0.85, 0.3, -1.25, 1.3),
      },
      reeling: {
        ...body(0.9, -1, -0.5, 0, 0.2),
        ...hands(0.7, 0.5, 0.4),
        ...crane(0.5, -0.4, 0, -0.7, 0.7),
        ...spread(0.5, 0.3, 0.8, -0.4, 0.6),
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...body(0.5, -0.85, -0.05, 0),
        ...hands(1.05, 0.16, 0.8),
        ...feet(1, 0.18, -0.7),
        ...crane(1.5, 0.18, -0.1, 0, 0.1),
        neck: [0.18, 0, 0.45],
        gaze: [0.05, -0.9, 0.4],
        ...spread(-0.25, 0.3, 0.8, -0.1, 0.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [-0.2, -0.3, 0],
        tailTip: [0.03, -0.6, 0],
      },
      cheering: {
        ...REARING,
        ...crane(0.9, -0.05, 0.2, -0.9, 0.8),
        ...spread(0.45, -0.25, 0, 0.2, 0.5),
        breath: [0.6, 0.6, 0.7],
      },
      hovering: {
        ...body(1, -0.75, -0.5, 0),
        ...hands(0.5, 0.85, 0.6),
        ...feet(0.5, 0.15, -1.2),
        ...crane(1.1, -0.2, 0.6, 0.3, 0.2),
        ...spread(0.25, 0, 0.1, 0, 0.15),
        tail: [-0.7, 0, 0],
        tailTip: [0.3, -0.15, 0],
      },
      stooping: {
        ...body(1.7, -0.9, 0.45, 0),
        ...hands(0.5, 0.4, -0.3),
        ...feet(0.45, 1.3, -1.7),
        ...crane(1.1, 0, 0, 0.5, 0.4),
        ...spread(0.5, 0.9, 0.5, -0.2),
        tail: [0.4, 0, 0],
        tailTip: [0.1, 0, 0],
      },
      pouncing: {
        ...body(1.1, -0.6, -0.45, 0),
        ...hands(0.6, 0.8, 1.4),
        ...crane(1.1, 0, 0.5, 0.5, 0.9),
        ...spread(0.8, 0, 0, 0.1, 0.8),
      },
    },
    live(poser, clock, vigour) {
      const sway = (lag: number, size: number) => size * vigour * Math.sin(clock * 1.3 - lag);
      heave(poser, clock * 1.7, 0.015 * vigour);
      beat(poser, clock * 1.7, 0.08 * vigour, 0);
      poser.nudge("neck", 0, 0, sway(0, 0.04));
      poser.nudge("gaze", 0, sway(1, -0.12), 0);
      poser.nudge("tail", 0, sway(0, 0.1), 0);
      poser.nudge("tailTip", 0, sway(1.2, 0.1), 0);
      poser.nudge("flame", 0, 0, clock * 14);
      poser.nudge("jaw", sway(2, 0.04), 0, 0);
    },
    walk: (poser, phase) => tread(poser, phase, 0.37, 0.05),
    flap: (poser, clock, strength) => beat(poser, clock * 6, strength, 0.12),
  }),
};
