// What boons change in the rules that every raid has.

import { BOON_LIMITS, BOON_RULES } from "../../content/boon-rules.ts";
import type { Boon, BoonCondition } from "../../content/descent/types.ts";
import { HEALING_RUNE } from "../../content/hero-attack-and-dash.ts";
import { distance } from "../../math/geometry.ts";
import { isStanding, tauntingHero, type RaidHero, type RaidState } from "../state.ts";
import { totalOf } from "./kit.ts";

export const standingAllies = (state: RaidState, hero: RaidHero): RaidHero[] =>
  state.heroes.filter((other) => other !== hero && isStanding(other));

export function furyPercent({ tick }: RaidState, { boonState: { furies } }: RaidHero): number {
  let total = 0;
  for (const id in furies) if (tick < (furies[id]?.endTick ?? 0)) total += furies[id]?.percent ?? 0;
  return total;
}

const CONDITIONS: Record<BoonCondition, (state: RaidState, hero: RaidHero) => boolean> = {
  nearAlly: (state, hero) =>
    standingAllies(state, hero).some((ally) => distance(ally, hero) <= BOON_RULES.allyRange),
  burning: ({ burns }) => burns.length > 0,
  shielded: (_, { boonState }) => boonState.hasShield,
  furious: (state, hero) => furyPercent(state, hero) > 0,
  wounded: (_, { fighter }) =>
    100 * fighter.getHealth() < BOON_RULES.woundedBelowPercent * fighter.getMaxHealth(),
  onRune: ({ runes }, hero) => runes.some((rune) => distance(rune, hero) <= HEALING_RUNE.radius),
  taunting: (state, hero) => tauntingHero(state) === hero,
};

export const holdsNow = (state: RaidState, hero: RaidHero, boon: Boon): boolean =>
  !boon.if || CONDITIONS[boon.if](state, hero);

/** Percent of its usual damage that a hero deals. */
export function damagePercent(state: RaidState, hero: RaidHero): number {
  const { boons } = hero.kit;
  if (!boons) return 100;
  const holding = boons.filter((boon) => boon.does === "power" && holdsNow(state, hero, boon));
  return 100 + Math.min(BOON_LIMITS.power, totalOf(holding, "power") + furyPercent(state, hero));
}

/** Percent of a blow that a hero takes. It uses up the shield. */
export function spendShield({ tick }: RaidState, { boonState }: RaidHero): number {
  if (!boonState.hasShield) return 100;
  boonState.hasShield = false;
  boonState.shieldReadyTick = tick + BOON_RULES.shield.rechargeTicks;
  return BOON_RULES.shield.takesPercent;
}

export const revivePercent = ({ kit }: RaidHero): number =>
  100 + Math.min(BOON_LIMITS.revive, totalOf(kit.boons ?? [], "revive"));
