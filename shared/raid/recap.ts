import { MAX_HEROES } from "../content/arena.ts";
import { knockDown } from "./hero-movement.ts";
import { mechanicOf } from "./mechanic.ts";
import type { RaidHero, RaidState } from "./state.ts";

export interface Fall {
  tick: number;
  /** A mechanic's id. */
  cause: string;
}

export interface HeroRecap {
  seat: number;
  damage: number;
  /** Health lost, and health given back by its runes. */
  taken: number;
  healing: number;
  dodges: number;
  perfects: number;
  /** Mechanics passed, other than by dodging. */
  played: number;
  revives: number;
  /** The last `MAX_FALLS` of them. */
  falls: Fall[];
}

/** What one mechanic cost the party. */
export interface MechanicCost {
  cause: string;
  damage: number;
  /** The part of that which better play would have spared. */
  avoidable: number;
  hits: number;
  falls: number;
  /** Its worst moment: its last kill, or else its heaviest hit. */
  tick: number;
  heaviest: number;
}

export interface Attempt {
  /** The boss's health at the end, rounded up. 0 is a win. */
  bossPercent: number;
  fightTicks: number;
}

/** This room's earlier fights on one difficulty. */
export interface Attempts {
  count: number;
  best: Attempt;
}

/** The figures of a finished fight. It holds no names: a frame has them, by seat. */
export interface RaidRecap extends Attempt {
  endTick: number;
  heroes: HeroRecap[];
  /** The dearest first. */
  costs: MechanicCost[];
  earlier?: Attempts;
}

export const MAX_FALLS = 50;

export const bossPercentOf = ({ boss: { fighter } }: RaidState): number =>
  Math.ceil((100 * fighter.getHealth()) / fighter.getMaxHealth());

/** Call after a hero's health has been lowered. */
export function recordWound(
  state: RaidState,
  hero: RaidHero,
  cause: string,
  healthBefore: number,
  isAvoidable = true,
): void {
  const { tick, costs, setup } = state;
  const lost = healthBefore - hero.fighter.getHealth();
  // The parts of one attack go by one name, and count as one.
  const nameOf = (attack: string) => mechanicOf(setup.encounter, { attack }).names.en;
  let cost = costs.find((known) => nameOf(known.cause) === nameOf(cause));
  if (!cost) costs.push((cost = { cause, damage: 0, avoidable: 0, hits: 0, falls: 0, tick, heaviest: 0 }));
  hero.taken += lost;
  hero.hurtBy = cause;
  cost.damage += lost;
  if (isAvoidable) cost.avoidable += lost;
  cost.hits++;
  if (lost > cost.heaviest && cost.falls === 0) cost.tick = tick;
  cost.heaviest = Math.max(cost.heaviest, lost);
  if (hero.fighter.isAlive()) return;
  knockDown(hero);
  hero.falls = [...hero.falls, { tick, cause }].slice(-MAX_FALLS);
  cost.falls++;
  cost.tick = tick;
}

/** Those who were in the fight and have left: the few who dealt the most. */
export const departedHeroes = ({ heroes }: RaidState): RaidHero[] =>
  heroes
    .filter(({ gone, inFight }) => gone && inFight)
    .sort((a, b) => b.damage - a.damage)
    .slice(0, MAX_HEROES);

export function recapOf(state: RaidState): RaidRecap {
  const heroes = [...state.heroes.filter(({ gone }) => !gone), ...departedHeroes(state)];
  const earlier = state.setup.attempts?.[state.difficulty];
  return {
    bossPercent: bossPercentOf(state),
    fightTicks: state.fightTicks,
    endTick: state.tick,
    heroes: heroes.map(({ seat, damage, taken, healing, dodges, perfects, played, revives, falls }) => ({
      ...{ seat, damage, taken, healing, dodges, perfects, played, revives, falls },
    })),
    costs: [...state.costs].sort((a, b) => b.damage - a.damage),
    ...(earlier && { earlier }),
  };
}

/** It left the boss weaker, or of two wins, was the quicker. */
export const isBetterAttempt = (attempt: Attempt, other: Attempt): boolean =>
  attempt.bossPercent < other.bossPercent ||
  (attempt.bossPercent === 0 && attempt.fightTicks < other.fightTicks);

export function attemptsAfter({ earlier, bossPercent, fightTicks }: RaidRecap): Attempts {
  const attempt = { bossPercent, fightTicks };
  const best = earlier && !isBetterAttempt(attempt, earlier.best) ? earlier.best : attempt;
  return { count: (earlier?.count ?? 0) + 1, best };
}
