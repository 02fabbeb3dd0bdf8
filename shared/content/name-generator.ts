import type { Random } from "../math/random.ts";

// Syllables rather than words, so that a name suits every language.
const OPENINGS = [
  "Ar",
  "Bry",
  "Cal",
  "Dag",
  "Eir",
  "Fen",
  "Gal",
  "Hal",
  "Is",
  "Jor",
  "Kel",
  "Lor",
  "Mor",
  "Nor",
];
const ENDINGS = [
  "wen",
  "dric",
  "vald",
  "nis",
  "mir",
  "gard",
  "rik",
  "lin",
  "dor",
  "va",
  "thea",
  "run",
  "dis",
];

export const generateName = (random: Random): string =>
  `${random.pick(OPENINGS) ?? ""}${random.pick(ENDINGS) ?? ""}`;

/** Ally bots' names, in the order of their seats. `generateName` makes none of them, so they can be kept for bots. */
export const BOT_NAMES = ["Torvek", "Ysmeld", "Ulfrin", "Skorn", "Odrun", "Veshka", "Ruvald", "Pelgrin"];
