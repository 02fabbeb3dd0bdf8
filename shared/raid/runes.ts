import { HEALING_RUNE } from "../content/hero-attack-and-dash.ts";
import { distance, type Point } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";

const isOnRune = (hero: Point, rune: Point): boolean => distance(hero, rune) <= HEALING_RUNE.radius;

export function placeRune(state: RaidState, { seat }: RaidHero, { x, y }: Point): void {
  state.runes = [...state.runes.filter((rune) => rune.seat !== seat), { seat, x, y, startTick: state.tick }];
}

/** Runes all pulse on the same ticks, so that two of them heal no more than one. */
export function stepRunes(state: RaidState): void {
  const { tick, runes } = state;
  if (runes.length === 0) return;
  state.runes = runes.filter(({ startTick }) => tick < startTick + HEALING_RUNE.ticks);
  if (tick % HEALING_RUNE.pulseTicks !== 0) return;
  for (const hero of state.heroes) {
    if (!isStanding(hero) || !state.runes.some((rune) => isOnRune(hero, rune))) continue;
    const amount = Math.min(
      hero.mendable,
      percentOf(hero.fighter.getMaxHealth(), HEALING_RUNE.healthPercent),
    );
    hero.mendable -= amount;
    healHero(hero, amount);
  }
}

export function trackHealableDamage(hero: RaidHero, damage: number): void {
  hero.mendable = hero.fighter.isAlive()
    ? hero.mendable + percentOf(damage, HEALING_RUNE.mendablePercent)
    : 0;
}

/** Whatever heals a hero leaves no more for runes to heal than is missing. */
export function healHero(hero: RaidHero, amount: number): void {
  const { fighter } = hero;
  fighter.heal(amount);
  hero.mendable = Math.min(hero.mendable, fighter.getMaxHealth() - fighter.getHealth());
}
