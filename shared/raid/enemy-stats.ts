import { Enemy } from "../combat/enemy.ts";
import { DIFFICULTIES, type DifficultyName } from "../content/difficulties.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { percentOf } from "../math/units.ts";
import type { RaidTuning } from "./state.ts";

/** What `health` at level 1 comes to on a difficulty. */
export function enemyHealth(health: number, difficulty: DifficultyName, tuning?: RaidTuning): number {
  const { level, yetiHealthPercent } = DIFFICULTIES[difficulty];
  return Math.max(1, percentOf(percentOf(health * level, yetiHealthPercent), tuning?.bossHealth ?? 100));
}

/** Creatures are as strong as the Yeti. It is their attacks that have less power. */
export const enemyStrength = (difficulty: DifficultyName, tuning?: RaidTuning): number =>
  percentOf(
    percentOf(YETI_STATS.strength, DIFFICULTIES[difficulty].yetiStrengthPercent),
    tuning?.bossStrength ?? 100,
  );

export const createYetiFighter = (difficulty: DifficultyName, tuning?: RaidTuning): Enemy =>
  new Enemy({
    species: "yeti",
    health: enemyHealth(YETI_STATS.health, difficulty, tuning),
    strength: enemyStrength(difficulty, tuning),
    lvl: DIFFICULTIES[difficulty].level,
  });
