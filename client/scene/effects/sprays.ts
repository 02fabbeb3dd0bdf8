import { BLOOD, DANGER, FROST, GOLD, HEALING, rgb, SNOW, WHITE } from "../kit/palette.ts";
import { CELL } from "./atlas.ts";
import type { Spray } from "./particles.ts";

const CLOUD = { cell: CELL.puff, colour: SNOW, light: 0.4, growth: 2.2, drag: 3, spin: 0.4 };
const DEBRIS = { cell: CELL.shard, gravity: 20, spin: 2, growth: 0.6 };
const MOTE = { cell: CELL.star, light: 0.7, growth: 0.2, drag: 1.5, spin: 0.2 };

export const SPRAYS = {
  footfall: { ...CLOUD, opacity: 0.35, size: 0.35, seconds: 0.45, speed: 0.8, rise: 0.8 },
  powder: { ...CLOUD, opacity: 0.45, size: 1.1, seconds: 0.7, speed: 7, rise: 2.5 },
  breath: { ...CLOUD, opacity: 0.2, size: 0.5, seconds: 1.4, speed: 0.9, rise: 0.9, growth: 3.5, drag: 1 },
  ice: { ...DEBRIS, colour: rgb("#bfe8ff"), size: 0.4, seconds: 0.9, speed: 6, rise: 10 },
  tufts: { ...DEBRIS, colour: WHITE, size: 0.26, seconds: 0.6, speed: 4, rise: 6 },
  blood: { ...DEBRIS, colour: BLOOD, size: 0.22, seconds: 0.7, speed: 4, rise: 6 },
  coins: {
    ...DEBRIS,
    cell: CELL.coin,
    colour: GOLD,
    size: 0.32,
    seconds: 1.6,
    speed: 4,
    rise: 13,
    growth: 1,
  },
  embers: {
    ...MOTE,
    cell: CELL.shard,
    colour: rgb("#ff5a48"),
    size: 0.3,
    seconds: 0.9,
    speed: 2.5,
    rise: 8,
    spin: 1,
  },
  hellfire: {
    ...MOTE,
    cell: CELL.flame,
    colour: rgb("#ff6a4d"),
    light: 0.6,
    size: 1.5,
    seconds: 0.45,
    speed: 1.5,
    rise: 15,
    spin: 0.03,
  },
  smoke: {
    ...CLOUD,
    colour: rgb("#150812"),
    light: 0,
    opacity: 0.6,
    size: 1.6,
    seconds: 0.8,
    speed: 2,
    rise: 7,
  },
  fury: {
    ...MOTE,
    cell: CELL.flame,
    colour: DANGER,
    size: 0.45,
    seconds: 0.7,
    speed: 0.6,
    rise: 3.5,
    spin: 0.05,
  },
  sparkle: { ...MOTE, colour: rgb("#d8f6ff"), size: 0.6, seconds: 0.5, speed: 3.5, rise: 3 },
  spirit: { ...MOTE, colour: FROST, size: 0.5, seconds: 1.8, speed: 2.5, rise: 4, drag: 0.6 },
  mending: { ...MOTE, colour: HEALING, size: 0.4, seconds: 0.9, speed: 0.4, rise: 4 },
  glitter: { ...MOTE, light: 0.2, colour: GOLD, size: 0.42, seconds: 1.3, speed: 0.9, rise: 4 },
} as const satisfies Record<string, Spray>;
