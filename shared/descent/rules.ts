import type { DifficultyName } from "../content/difficulties.ts";
import { secondsToTicks } from "../math/units.ts";

interface Floor {
  difficulty: DifficultyName;
  /** In percent of that difficulty's. They make up for the boons that heroes have by then. */
  bossHealth: number;
  bossStrength: number;
  /** For each hero, when its boss falls. */
  gold: number;
}

export const FLOORS: readonly [Floor, Floor, Floor] = [
  { difficulty: "normal", bossHealth: 140, bossStrength: 100, gold: 125 },
  { difficulty: "normal", bossHealth: 180, bossStrength: 135, gold: 200 },
  { difficulty: "hard", bossHealth: 170, bossStrength: 94, gold: 325 },
];

/** By party size, in percent of the enemies' strength: allies' boons help each other. */
export const PARTY_STRENGTH = [112, 127, 135, 142, 145, 150, 152, 154];

export const RUN_RULES = {
  offered: 3,
  voteTicks: secondsToTicks(15),
  /** For each boon. */
  pickTicks: secondsToTicks(20),
  /** From the last pick to the boss's waking. */
  countdownTicks: secondsToTicks(3),
  /** From a victory to the vote, unless everybody asks to go on. */
  restTicks: secondsToTicks(14),
  /** In percent of a floor's gold: more for the way that promises it and for each rung, and a wipe's at most. */
  gold: { richWay: 50, perRung: 10, wipe: 50 },
} as const;

export const SIMULATED_RUNS = { usual: 20, most: 10_000 } as const;
