export const DIFFICULTY_NAMES = ["normal", "hard", "nightmare"] as const;
export type DifficultyName = (typeof DIFFICULTY_NAMES)[number];

export interface Difficulty {
  /** Everyone fights at this level, heroes and Yeti alike. */
  level: number;
  yetiHealthPercent: number;
  yetiStrengthPercent: number;
  /** Scales the pauses between attacks. Telegraphs last as long on every difficulty. */
  pausePercent: number;
  /** Each participant's share of the chest, before the weather's crowd modifier: a storm leaves 70%. */
  gold: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyName, Difficulty>> = {
  normal: { level: 5, yetiHealthPercent: 100, yetiStrengthPercent: 100, pausePercent: 100, gold: 125 },
  hard: { level: 10, yetiHealthPercent: 115, yetiStrengthPercent: 150, pausePercent: 65, gold: 225 },
  nightmare: { level: 20, yetiHealthPercent: 130, yetiStrengthPercent: 225, pausePercent: 30, gold: 375 },
};
