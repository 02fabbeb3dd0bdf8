import { BONE } from "../../kit/biped.ts";
import { body, feet, hands, heave, tread } from "../../kit/gestures.ts";
import { FROST } from "../../kit/palette.ts";
import { choreograph } from "../choreography.ts";
import type { Creature } from "../creature.ts";
import { countBones, skeleton, type Joint } from "../skeleton.ts";
import { EYES, JAW, TAIL, werewolfModel } from "./model.ts";

const JOINTS: Joint<"jaw" | "eyes" | "tail">[] = [
  { bone: JAW, on: BONE.head, at: [0, -0.13, 0.12], turn: "jaw" },
  { bone: EYES, on: BONE.head, at: [0, 0.09, 0], size: "eyes" },
  { bone: TAIL, on: BONE.hips, at: [0, 0, -0.15], turn: "tail" },
];

export const werewolf: Creature = {
  height: 2.2,
  stride: 1.8,
  dye: FROST,
  bones: countBones(JOINTS),
  model: werewolfModel,
  pose: choreograph({
    rig: skeleton(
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
      ...body(1, -0.3, 0.62, -0.1),
      ...hands(0.78, 0.68, 0.55),
      pelvis: [0, 0, 0],
      leftFoot: [0.36, 0.33, -0.2],
      rightFoot: [-0.36, 0.33, -0.5],
      jaw: [0.25, 0, 0],
      eyes: [1, 1, 1],
      tail: [0.35, -0.3, 0],
    },
    held: {
      drawn: {
        ...body(0.8, -0.5, 0.4, 0, -0.6),
        leftHand: [0.5, 0.8, 0.6],
        rightHand: [-1.1, 2.1, -0.6],
        jaw: [0.5, 0, 0],
        tail: [0.7, 0, 0],
      },
      striking: {
        ...body(0.95, 0.1, 0.85, 0, 0.2),
        leftHand: [0.95, 1, -0.1],
        rightHand: [-0.3, 1.2, 1.9],
        leftFoot: [0.36, 0.33, 0.3],
        jaw: [0.8, 0, 0],
      },
      spent: {
        ...body(0.8, 0.1, 0.95, 0.15, 0.7),
        leftHand: [0.9, 1.1, -0.4],
        rightHand: [0.7, 0.55, 1.2],
        leftFoot: [0.36, 0.33, 0.3],
        tail: [0.5, 0.5, 0],
      },
      gathered: { ...body(0.72, -0.4, 0.95, 0.5), ...hands(0.45, 0.42, 0.6), jaw: [0, 0, 0] },
      casting: {
        ...body(1.12, -0.25, -0.1, -1.15),
        ...hands(1.05, 1, -0.5),
        jaw: [0.55, 0, 0],
        eyes: [1, 0.4, 1],
        tail: [-0.3, 0, 0],
      },
      guarding: {
        ...body(0.78, -0.45, 0.6, 0.45),
        leftHand: [-0.08, 1.55, 0.72],
        rightHand: [0.08, 1.4, 0.8],
        jaw: [0, 0, 0],
        tail: [-0.5, 0, 0],
      },
      reeling: {
        ...body(1, -0.55, -0.05, -0.55, 0.3),
        ...hands(1, 1.5, 0.1),
        jaw: [0.7, 0, 0],
        eyes: [1, 0.2, 1],
        tail: [-0.6, 0, 0],
      },
      fallen: {
        ...body(0.3, -0.55, 1.5, 0.1),
        ...hands(0.95, 0.16, 0.7),
        ...feet(0.55, 0.33, -1.1),
        eyes: [0.8, 0.1, 0.8],
        tail: [-0.1, 0.7, 0],
      },
      cheering: {
        ...body(1.15, -0.25, 0.05, -0.6),
        ...hands(1.1, 2.45, 0.15),
        jaw: [0.75, 0, 0],
        tail: [0.7, 0, 0],
      },
    },
    live(poser, clock, vigour) {
      heave(poser, clock * 3, 0.025 * vigour);
      poser.nudge("jaw", 0.07 * vigour * Math.sin(clock * 6), 0, 0);
      poser.nudge("tail", 0, 0.3 * vigour * Math.sin(clock * 2.6), 0);
    },
    walk(poser, phase) {
      poser.blend({
        ...body(0.98, -0.3, 0.95, 0.05),
        ...hands(0.62, 0.6, 0.65),
        ...feet(0.28, 0.33, -0.38),
        tail: [0.4, 0, 0],
      });
      tread(poser, phase, 0.45, 0.2);
    },
  }),
};
