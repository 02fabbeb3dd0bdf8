import { BONE } from "../../kit/biped.ts";
import { body, feet, hands, heave, tread } from "../../kit/gestures.ts";
import { rgb } from "../../kit/palette.ts";
import { choreograph } from "../choreography.ts";
import type { Creature } from "../creature.ts";
import { countBones, skeleton, type Joint } from "../skeleton.ts";
import { CORE, EYES, golemModel, PEBBLES } from "./model.ts";

const JOINTS: Joint<"eyes" | "core" | "orbit" | "pebbles">[] = [
  { bone: EYES, on: BONE.head, at: [0, 0.13, 0], size: "eyes" },
  { bone: CORE, on: BONE.chest, at: [0, 0.9, 0.3], size: "core" },
  { bone: PEBBLES, on: BONE.hips, at: [0, 0.2, 0], turn: "orbit", size: "pebbles", level: true },
];

const SLAMMED = { ...body(0.8, -0.1, 0.95, 0.3), ...hands(0.5, 0.4, 1.6) };

export const golem: Creature = {
  height: 3.4,
  stride: 1.4,
  dye: rgb("#6dffb0"),
  bones: countBones(JOINTS),
  model: golemModel,
  pose: choreograph({
    rig: skeleton(
      {
        neck: [0, 1.66, 0.36],
        shoulder: [1.12, 1.4, -0.05],
        hip: [0.42, -0.12, 0],
        arm: [0.8, 1.1],
        leg: [0.48, 0.52],
      },
      JOINTS,
    ),
    rest: {
      ...body(1.2, -0.15, 0.16, 0),
      ...hands(1.45, 0.85, 0.45),
      ...feet(0.58, 0.19, -0.1),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      core: [1, 1, 1],
      orbit: [0, 0, 0],
      pebbles: [1, 1, 1],
    },
    held: {
      drawn: { ...body(1.25, -0.3, -0.25, 0), ...hands(0.55, 4.1, -0.4) },
      striking: {
        ...SLAMMED,
        ...body(0.9, -0.1, 0.85, 0.1),
        ...hands(0.5, 0.6, 1.8),
        pebbles: [1.6, 1.4, 1.6],
      },
      spent: SLAMMED,
      gathered: {
        ...body(0.9, -0.25, 0.55, 0.5),
        ...hands(0.5, 1.3, 1.2),
        core: [0.7, 0.7, 0.7],
        pebbles: [0.8, 1, 0.8],
      },
      casting: {
        ...body(1.25, -0.1, -0.25, -0.4),
        ...hands(2.5, 1.9, -0.3),
        core: [1.5, 1.5, 1.9],
        pebbles: [2.2, 2, 2.2],
        eyes: [1, 1.5, 1],
      },
      guarding: { ...body(0.9, -0.3, 0.35, 0.4), ...hands(0.36, 2.35, 1.15) },
      reeling: {
        ...body(1.15, -0.4, -0.3, -0.5, 0.3),
        ...hands(1.9, 1.5, 0.5),
        core: [0.6, 0.6, 0.6],
        eyes: [1, 0.3, 1],
      },
      fallen: {
        ...body(0.3, -0.6, 0.75, 0.9),
        ...hands(1.4, 0.35, 1.3),
        ...feet(0.7, 0.19, 0.3),
        core: [0.3, 0.3, 0.3],
        eyes: [0, 0, 0],
        pebbles: [0.4, 0.6, 0.4],
      },
      cheering: {
        ...body(1.28, -0.1, -0.12, -0.4),
        ...hands(1.7, 3.9, 0.3),
        core: [1.25, 1.25, 1.4],
        pebbles: [1.5, 1.3, 1.5],
      },
    },
    live(poser, clock, vigour) {
      const pulse = 0.07 * vigour * Math.sin(clock * 3);
      heave(poser, clock * 1.2, 0.025 * vigour);
      poser.nudge("core", pulse, pulse, pulse);
      poser.nudge("orbit", 0, clock * 0.8, 0);
    },
    walk: (poser, phase) => tread(poser, phase, 0.35, 0.2),
  }),
};
