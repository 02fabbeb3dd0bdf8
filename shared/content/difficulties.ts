import { secondsToTicks } from "../math/units.ts";

export const DIFFICULTY_NAMES = ["normal", "hard", "nightmare"] as const;
export type DifficultyName = (typeof DIFFICULTY_NAMES)[number];

/** What a difficulty means against any boss. Each encounter adds its own scales and mechanics. */
export interface Difficulty {
  /** Everyone fights at this level, heroes and enemies alike. */
  level: number;
  /** Each participant's share of the chest, before the weather's crowd modifier: a storm leaves 70%. */
  gold: number;
  /** How long an ally must stand by a fallen hero. With quick revives, a large party could hardly lose. */
  reviveTicks: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyName, Difficulty>> = {
  normal: { level: 5, gold: 125, reviveTicks: secondsToTicks(3) },
  hard: { level: 10, gold: 225, reviveTicks: secondsToTicks(6) },
  nightmare: { level: 20, gold: 375, reviveTicks: secondsToTicks(6) },
};
