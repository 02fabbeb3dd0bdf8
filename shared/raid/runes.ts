import { HEALING_RUNE } from "../content/hero-attack-and-dash.ts";
import { distance, type Point } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { heroInSeat, isStanding, type RaidHero, type RaidState } from "./state.ts";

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
    const rune = isStanding(hero) ? state.runes.find((each) => isOnRune(hero, each)) : undefined;
    if (!rune) continue;
    const amount = Math.min(
      hero.mendable,
      percentOf(hero.fighter.getMaxHealth(), HEALING_RUNE.healthPercent),
    );
    hero.mendable -= amount;
    const healed = healHero(state, hero, amount);
    const healer = heroInSeat(state, rune.seat);
    if (healer) healer.healing += healed;
  }
}

export function trackHealableDamage(hero: RaidHero, damage: number, isShared: boolean): void {
  hero.mendable = hero.fighter.isAlive()
    ? hero.mendable +
      percentOf(damage, isShared ? HEALING_RUNE.sharedMendablePercent : HEALING_RUNE.mendablePercent)
    : 0;
}

/** Whatever heals a hero leaves no more for runes to heal than is missing. Returns the health gained. */
export function healHero({ setup }: RaidState, hero: RaidHero, amount: number): number {
  const { fighter } = hero;
  const before = fighter.getHealth();
  fighter.heal(percentOf(amount, setup.tuning?.healing ?? 100));
  hero.mendable = Math.min(hero.mendable, fighter.getMaxHealth() - fighter.getHealth());
  return fighter.getHealth() - before;
}
