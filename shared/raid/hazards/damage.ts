import { percentModifier, type Modifier } from "../../combat/damage.ts";
import { FlyingEnemy } from "../../combat/enemy.ts";
import { spendShield } from "../boons/modifiers.ts";
import { targetableHeroes } from "../chase.ts";
import { byPartySize, markerOf } from "../mechanic.ts";
import { recordWound } from "../recap.ts";
import { interruptRevives } from "../revives.ts";
import { trackHealableDamage } from "../runes.ts";
import type { RaidHero, RaidState } from "../state.ts";
import type { Cast, Hazard } from "./hazard.ts";

/** A mechanic asks no more of a party than it did at its start, and less if heroes have fallen or left since. */
export const partySizeFor = (state: RaidState, { partySize }: Cast): number =>
  Math.min(partySize, targetableHeroes(state).length);

export const blastPower = (state: RaidState, { cast }: Hazard): number =>
  byPartySize(cast.mechanic.damage ?? 0, partySizeFor(state, cast));

/** `power` is in percent of the attacker's base damage. */
export function damageHero(
  state: RaidState,
  hazard: Hazard,
  hero: RaidHero,
  power: number,
  ...more: Modifier[]
): void {
  if (power === 0 || state.tick < hero.shieldedUntil) return;
  const { attacker, fromSky, mechanic } = hazard.cast;
  const modifiers = [percentModifier(power), percentModifier(hazard.cast.power), ...more];
  modifiers.push(percentModifier(spendShield(state, hero)));
  const blow = { modifiers, random: state.random };
  const healthBefore = hero.fighter.getHealth();
  const dives = fromSky && attacker instanceof FlyingEnemy;
  const damage = dives ? attacker.attackFromSky(hero.fighter, blow) : attacker.attack(hero.fighter, blow);
  const isShared = mechanic.judge === "share" && hazard.telegraph.outcome === "passed";
  trackHealableDamage(hero, damage, isShared);
  const isInescapable = isShared || markerOf(mechanic) === "brace";
  // A helper could not step out of these, or out of the puddle that an ally fell in, so they undo no revive.
  if (!isInescapable && !(hero.seat in hazard.pulses)) interruptRevives(state, hero);
  recordWound(
    state,
    hero,
    hazard.telegraph.attack,
    healthBefore,
    !isInescapable || !!hazard.cast.origin.isPenalty,
  );
}

/** Areas that blast together hit once, or heroes who stand close would be killed outright. */
export function hitOnce(state: RaidState, hazard: Hazard, hero: RaidHero, ...more: Modifier[]): void {
  const { blastTick } = hazard.telegraph;
  const power = blastPower(state, hazard);
  if (power === 0 || state.tick < hero.shieldedUntil || hero.lastHitTick === blastTick) return;
  hero.lastHitTick = blastTick;
  damageHero(state, hazard, hero, power, ...more);
}
