import type { Combatant } from "../../combat/combatant.ts";
import type { Enemy } from "../../combat/enemy.ts";
import type { Hero } from "../../combat/hero.ts";
import { MAX_LEVEL } from "../../combat/levels.ts";
import type { Random } from "../../math/random.ts";
import { Battle, type BattleResult } from "../auto-battle.ts";

/** A combatant as it entered a fight. */
export type CombatantSummary = Pick<Combatant, "name" | "health" | "maxHealth" | "strength" | "lvl" | "xp">;

export interface GauntletFight extends BattleResult {
  /** From 1. A round is one fight against each enemy. */
  round: number;
  hero: CombatantSummary;
  enemy: CombatantSummary;
}

export interface Gauntlet {
  /** As it entered, and as it fell. */
  hero: CombatantSummary & Pick<Hero, "race" | "heroClass">;
  fallen: CombatantSummary;
  wins: number;
  fights: GauntletFight[];
}

const summarise = ({ name, health, maxHealth, strength, lvl, xp }: CombatantSummary): CombatantSummary => ({
  name,
  health,
  maxHealth,
  strength,
  lvl,
  xp,
});

/** A level more each round, and health to match. Past the top level, its stats double instead, so that no hero lasts for ever. */
function enemyForRound(template: Enemy, round: number): Enemy {
  const enemy = template.clone();
  const lvl = Math.min(MAX_LEVEL, template.lvl + round - 1);
  let factor = 1;
  for (let beyond = template.lvl + round - 1 - lvl; beyond > 0; beyond--) factor *= 2;
  const countable = (value: number) => Math.min(Number.MAX_SAFE_INTEGER, Math.round(value * factor));
  enemy.setLvl(lvl);
  enemy.setHealth(countable((template.maxHealth * lvl) / template.lvl));
  enemy.setStrength(countable(template.strength));
  return enemy;
}

/** A hero that lasts this long can beat an enemy with the largest safe integer for health. */
const LAST_ROUND = 100;

/** A copy of the hero fights each enemy in turn, round after round, until it dies. */
export function runGauntlet(
  entering: Hero,
  enemies: readonly Enemy[],
  random: Random,
  raceBonus: boolean,
): Gauntlet {
  const hero = entering.clone();
  const fights: GauntletFight[] = [];
  for (let round = 1; hero.isAlive(); round++) {
    if (round > LAST_ROUND)
      throw new RangeError(
        `${hero.name} is too strong for a gauntlet: still alive after ${LAST_ROUND} rounds`,
      );
    for (const template of enemies) {
      if (!hero.isAlive()) break;
      const enemy = enemyForRound(template, round);
      const before = { round, hero: summarise(hero), enemy: summarise(enemy) };
      fights.push({ ...before, ...new Battle(hero, enemy, { seed: random.seed(), raceBonus }).run() });
    }
  }
  return {
    hero: { ...summarise(entering), race: hero.race, heroClass: hero.heroClass },
    fallen: summarise(hero),
    wins: fights.filter(({ outcome }) => outcome === "PLAYER_WON").length,
    fights,
  };
}
