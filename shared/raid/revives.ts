import { HERO_STATS } from "../content/hero-stats.ts";
import { distance } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { isPresent } from "./absence.ts";
import { revivePercent } from "./boons/modifiers.ts";
import { baseSpeedPercent } from "./hero-movement.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";

const isBeside = (ally: RaidHero, fallen: RaidHero): boolean =>
  distance(ally, fallen) <= HERO_STATS.revive.radius;

const awaitsRevival = (hero: RaidHero): boolean => !hero.fighter.isAlive() && isPresent(hero);

export const isReviving = (state: RaidState, hero: RaidHero): boolean =>
  state.heroes.some((other) => awaitsRevival(other) && isBeside(hero, other));

/** In whole ticks, which over time come to the quickest helper's speed. */
function progressBy({ tick, setup }: RaidState, helpers: readonly RaidHero[]): number {
  const speed = percentOf(Math.max(...helpers.map(revivePercent)), setup.tuning?.reviveSpeed ?? 100);
  return Math.floor((tick * speed) / 100) - Math.floor(((tick - 1) * speed) / 100);
}

export function stepRevives(state: RaidState): void {
  for (const fallen of state.heroes) {
    if (!awaitsRevival(fallen)) continue;
    const helpers = state.heroes.filter((ally) => isStanding(ally) && isBeside(ally, fallen));
    // Progress drains rather than resets, so that stepping out to dodge is not punished twice.
    fallen.reviveTicks = Math.max(
      0,
      fallen.reviveTicks + (helpers.length > 0 ? progressBy(state, helpers) : -1),
    );
    if (fallen.reviveTicks < DIFFICULTIES[state.difficulty].reviveTicks) continue;
    for (const helper of helpers) helper.revives++;
    reviveHero(fallen);
    fallen.shieldedUntil = state.tick + HERO_STATS.revive.shieldTicks;
  }
}

/** A hit resets its victim's revive, or a group of heroes could revive each other for ever. */
export function interruptRevives(state: RaidState, wounded: RaidHero): void {
  for (const hero of state.heroes) if (isBeside(wounded, hero)) hero.reviveTicks = 0;
}

export function reviveHero(hero: RaidHero): void {
  const health = percentOf(hero.fighter.getMaxHealth(), HERO_STATS.revive.healthPercent);
  hero.fighter.heal(Math.ceil(health / ++hero.timesRevived));
  hero.pace = baseSpeedPercent(hero.look);
  hero.reviveTicks = hero.chill = 0;
}
