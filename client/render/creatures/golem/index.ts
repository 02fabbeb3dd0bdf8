import { BONE } from "../../kit/biped.ts";
import { body, feet, hands, heave, tread } from "../../kit/gestures.ts";
import { rgb } from "../../kit/palette.ts";
import { choreograph } from "../choreography.ts";
import type { Creature } from "../creature.ts";
import { countBones, skeleton, type Joint } from "../skeleton.ts";
import { CORE, EYES, golemModel, HALO } from "./model.ts";

const JOINTS: Joint<"eyes" | "core" | "orbit" | "halo">[] = [
  { bone: EYES, on: BONE.head, at: [0, 0.13, 0], size: "eyes" },
  { bone: CORE, on: BONE.chest, at: [0, 0.9, 0.3], size: "core" },
  { bone: HALO, on: BONE.chest, at: [0, 2.15, -0.3], turn: "orbit", size: "halo" },
];

const SLAMMED = { ...body(1.0, -0.1, 0.95, 0.3), ...hands(0.5, 0.4, 1.6) };

export const golem: Creature = {
  height: 4,
  stride: 1.4,
  dye: rgb("#6dffb0"),
  bones: countBones(JOINTS),
  model: golemModel,
  pose: choreograph({
    rig: skeleton(
      {
        neck: [0, 1.86, 0.3],
        shoulder: [1.34, 1.42, -0.05],
        hip: [0.42, -0.12, 0],
        arm: [0.8, 1.1],
        leg: [0.66, 0.72],
      },
      JOINTS,
    ),
    rest: {
      ...body(1.62, -0.1, 0.04, 0.05),
      ...hands(1.85, 1.4, 0.3),
      ...feet(0.72, 0.19, -0.1),
      pelvis: [0, 0, 0],
      eyes: [1, 1, 1],
      core: [1, 1, 1],
      orbit: [0, 0, 0],
      halo: [1.0, 1.0, 1.0],
    },
    held: {
      drawn: { ...body(1.67, -0.3, -0.25, 0), ...hands(0.55, 4.55, -0.4) },
      striking: {
        ...SLAMMED,
        ...body(1.1, -0.1, 0.85, 0.1),
        ...hands(0.5, 0.6, 1.8),
        halo: [1.3, 1.3, 1.3],
      },
      spent: SLAMMED,
      gathered: {
        ...body(1.1, -0.25, 0.55, 0.5),
        ...hands(0.5, 1.75, 1.2),
        core: [0.7, 0.7, 0.7],
        halo: [0.8, 0.8, 0.8],
      },
      casting: {
        ...body(1.67, -0.1, -0.25, -0.4),
        ...hands(2.5, 2.35, -0.3),
        core: [1.5, 1.5, 1.9],
        halo: [1.6, 1.6, 1.6],
        eyes: [1, 1.5, 1],
      },
      guarding: { ...body(1.1, -0.3, 0.35, 0.4), ...hands(0.36, 2.8, 1.15) },
      reeling: {
        ...body(1.57, -0.4, -0.3, -0.5, 0.3),
        ...hands(1.9, 1.95, 0.5),
        core: [0.6, 0.6, 0.6],
        eyes: [1, 0.3, 1],
      },
      fallen: {
        ...body(0.3, -0.6, 0.75, 0.9),
        ...hands(1.4, 0.35, 1.3),
        ...feet(0.7, 0.19, 0.3),
        core: [0.3, 0.3, 0.3],
        eyes: [0, 0, 0],
        halo: [0.4, 0.4, 0.4],
      },
      cheering: {
        ...body(1.7, -0.1, -0.12, -0.4),
        ...hands(1.7, 4.35, 0.3),
        core: [1.25, 1.25, 1.4],
        halo: [1.25, 1.25, 1.25],
      },
    },
    live(poser, clock, vigour) {
      const pulse = 0.07 * vigour * Math.sin(clock * 3);
      heave(poser, clock * 1.2, 0.025 * vigour);
      poser.nudge("core", pulse, pulse, pulse);
      poser.nudge("orbit", 0, 0, clock * 0.5);
    },
    walk: (poser, phase) => tread(poser, phase, 0.35, 0.2),
  }),
};
