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
