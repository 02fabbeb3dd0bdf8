import { BONE } from "../../kit/biped.ts";
import { body, feet, hands, heave, tread } from "../../kit/gestures.ts";
import { rgb } from "../../kit/palette.ts";
import { choreograph } from "../choreography.ts";
import type { Creature } from "../creature.ts";
import { countBones, skeleton, type Joint } from "../skeleton.ts";
import { beat, spread, wingJoints, type WingPart } from "../wings.ts";
import { EYES, griffinModel, JAW, TAIL, TALONS, WING, WRIST } from "./model.ts";

const JOINTS: Joint<WingPart | "jaw" | "eyes" | "tail" | "talons">[] = [
  { bone: JAW, on: BONE.head, at: [0, -0.07, 0.21], turn: "jaw" },
  { bone: EYES, on: BONE.head, at: [0, 0.13, 0], size: "eyes" },
  { bone: TAIL, on: BONE.chest, at: [0, 0.05, -0.26], turn: "tail", level: true },
  {
    bone: TALONS,
    on: BONE.forearm,
    twinOn: BONE.forearm + 1,
    at: [0, -0.46, 0],
    turn: "talons",
    level: true,
  },
  ...wingJoints(WING, [0.22, 0.26, 0.68], WRIST),
];

const SCREECH = { jaw: [0.7, 0, 0] } as const;
const REARING = {
  ...body(0.8, -0.6, -0.85, -0.1),
  ...hands(0.4, 1.45, 0.75),
  ...SCREECH,
  talons: [-0.3, 0, 0],
} as const;

export const griffin: Creature = {
  height: 2.2,
  stride: 1.2,
  dye: rgb("#fff36b"),
  bones: countBones(JOINTS),
  model: griffinModel,
  pose: choreograph({
    rig: skeleton(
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
      ...body(0.92, -0.6, -0.14, 0.1),
      ...hands(0.3, 0.09, 0.42),
      ...feet(0.3, 0.3, -0.78),
      ...spread(1.05, 0.12, 0.55, -0.1, 1.25),
      pelvis: [0, 0, 0],
      jaw: [0.05, 0, 0],
      eyes: [1, 1, 1],
      tail: [0, 0, 0],
      talons: [0, 0, 0],
    },
    held: {
      drawn: { ...REARING, ...spread(0.75, 0.1, 0, 0.1, 0.4) },
      striking: {
        ...body(0.95, -0.2, -0.15, 0.2),
        ...hands(0.25, 0.9, 1.6),
        ...spread(0.4, -0.1, 0, -0.3, 0.7),
        ...SCREECH,
        talons: [-0.7, 0, 0],
      },
      spent: {
        ...body(0.9, -0.25, 0.15, 0.4),
        ...hands(0.3, 0.09, 1.05),
        ...spread(0.6, 0.3, 0.3, -0.3, 0.8),
      },
      gathered: { ...body(0.65, -0.7, 0.05, 0.35), ...spread(1.2, 0.6, 0.7, 0, 0.7) },
      casting: { ...REARING, ...body(0.85, -0.6, -0.7, 0.1), ...spread(0.55, -0.3, -0.1, 0.2, 0.7) },
      guarding: { ...body(0.7, -0.75, -0.1, 0.6), ...spread(0.55, -0.85, 0.3, -1.2, 1.4) },
      reeling: {
        ...body(0.8, -0.85, -0.45, -0.7, 0.25),
        ...hands(0.4, 0.5, 0.4),
        ...spread(0.6, 0.2, 0.8, -0.4, 0.6),
        ...SCREECH,
        eyes: [1, 0.2, 1],
      },
      fallen: {
        ...body(0.34, -0.6, 0.02, 0.7),
        ...hands(0.7, 0.09, 0.7),
        ...feet(0.55, 0.3, -1),
        ...spread(-0.3, 0.4, 0.8, 0.1, 0.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [0, 0, 1.5],
      },
      cheering: {
        ...REARING,
        ...body(0.85, -0.6, -0.95, -0.7),
        ...spread(0.5, -0.3, -0.15, 0.25, 0.5),
        leftHand: [0.35, 1.9, 0.6],
      },
      hovering: {
        ...body(0.85, -0.6, -0.35, 0.25),
        ...hands(0.28, 0.6, 0.5),
        ...feet(0.24, 0.38, -1.1),
        ...spread(0.25, 0, 0, 0, 0.15),
        talons: [0.9, 0, 0],
        tail: [-0.4, 0, 0],
      },
      stooping: {
        ...body(1.35, -0.6, 0.55, 0.5),
        ...hands(0.25, 0.4, -0.2),
        ...feet(0.2, 1.4, -1.3),
        ...spread(0.5, 0.9, 0.5, -0.2),
        talons: [1.8, 0, 0],
      },
      pouncing: {
        ...body(0.95, -0.5, -0.45, 0.35),
        ...hands(0.35, 0.6, 1.1),
        ...spread(0.8, 0, 0, 0.1, 0.8),
        ...SCREECH,
        talons: [-0.6, 0, 0],
      },
    },
    live(poser, clock, vigour) {
      heave(poser, clock * 2.2, 0.015 * vigour);
      beat(poser, clock * 2.2, 0.08 * vigour, 0);
      poser.nudge("tail", 0, 0.35 * vigour * Math.sin(clock * 1.9), 0);
    },
    walk: (poser, phase) => tread(poser, phase, 0.3, 0.04),
    flap: (poser, clock, strength) => beat(poser, clock * 9, strength, 0.07),
  }),
};
