import { ENEMY_CLASSES } from "../combat/enemies.ts";
import { Enemy } from "../combat/enemy.ts";
import type { SpeciesId } from "../content/bestiary/species.ts";
import { DIFFICULTIES, type DifficultyName } from "../content/difficulties.ts";
import { COMMON_CREATURE_RULES } from "../content/enemy-rules.ts";
import { getOwn } from "../content/get-own.ts";
import { percentOf } from "../math/units.ts";
import { byPartySize } from "./mechanic.ts";
import type { RaidSetup } from "./state.ts";

/** All that the enemies' strength and health follow from. A raid's state is one. */
export interface EnemyScaling {
  setup: RaidSetup;
  difficulty: DifficultyName;
  /** How many heroes the enemies are scaled to. */
  scaledTo: number;
}

/** What `health` for each hero at level 1 comes to. */
export function enemyHealth({ setup, difficulty, scaledTo }: EnemyScaling, health: number): number {
  const percent = byPartySize(setup.encounter.difficulties[difficulty].health, scaledTo);
  const each = percentOf(health * DIFFICULTIES[difficulty].level, percent);
  return scaledTo * Math.max(1, percentOf(each, setup.tuning?.bossHealth ?? 100));
}

/** Creatures and the weather are as strong as the boss. It is their attacks that have less power. */
export function enemyStrength({ setup, difficulty, scaledTo }: EnemyScaling): number {
  const { boss, difficulties } = setup.encounter;
  const strength = percentOf(boss.strength, byPartySize(difficulties[difficulty].damage, scaledTo));
  const tuned = percentOf(strength, setup.tuning?.bossStrength ?? 100);
  return Math.max(1, percentOf(tuned, byPartySize(setup.partyStrength ?? 100, scaledTo)));
}

export function createEnemyFighter(scaling: EnemyScaling, health: number, species?: SpeciesId): Enemy {
  const stats = {
    health,
    strength: enemyStrength(scaling),
    lvl: DIFFICULTIES[scaling.difficulty].level,
    traits: { momentumCap: COMMON_CREATURE_RULES.momentumCap },
  };
  const OwnClass = species && getOwn(ENEMY_CLASSES, species);
  return OwnClass ? new OwnClass(stats) : new Enemy({ ...stats, species });
}

export function createBossFighter(scaling: EnemyScaling): Enemy {
  const { health, species } = scaling.setup.encounter.boss;
  return createEnemyFighter(scaling, enemyHealth(scaling, health), species);
}
