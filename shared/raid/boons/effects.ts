import { percentModifier } from "../../combat/damage.ts";
import { BOON_LIMITS, BOON_RULES } from "../../content/boon-rules.ts";
import type { Boon } from "../../content/descent/types.ts";
import { COMMON_CREATURE_RULES } from "../../content/enemy-rules.ts";
import { HEALING_RUNE } from "../../content/hero-attack-and-dash.ts";
import { distance, nearestTo } from "../../math/geometry.ts";
import { percentOf } from "../../math/units.ts";
import { distanceToBody } from "../aim.ts";
import { fillGauge } from "../break-gauge.ts";
import { bossTakes, NO_LUCK, strikeEnemy } from "../hero-attacks.ts";
import { healHero } from "../runes.ts";
import { stanceAt } from "../stance.ts";
import {
  heroInSeat,
  isStanding,
  livingCreatures,
  type RaidBoss,
  type RaidCreature,
  type RaidHero,
  type RaidState,
} from "../state.ts";
import { standingAllies } from "./modifiers.ts";
import { enemiesReachedBy } from "./targets.ts";

type Foe = RaidBoss | RaidCreature;

function foesInPlay(state: RaidState): Foe[] {
  const { boss, setup, tick } = state;
  const arrived = livingCreatures(state).filter(
    ({ summonedTick }) => tick >= summonedTick + COMMON_CREATURE_RULES.arrivalTicks,
  );
  const isOut = !boss.fighter.isAlive() || stanceAt(setup.encounter, boss.action, tick) === "below";
  return isOut ? arrived : [boss, ...arrived];
}

/** It is no blow of the hero's, so it sets off no boon: none can loop. */
function hurt(state: RaidState, hero: RaidHero, foe: Foe, power: number): void {
  const takes = foe.species ? 100 : Math.round(bossTakes(state, hero));
  strikeEnemy(state, hero, foe, { modifiers: [power, takes].map(percentModifier), random: NO_LUCK });
}

/** A second time only makes it last longer. */
function ignite({ burns, tick }: RaidState, seat: number, boon: number, enemy: number): void {
  const endTick = tick + BOON_RULES.burn.ticks;
  const known = burns.find((burn) => burn.seat === seat && burn.boon === boon && burn.enemy === enemy);
  if (known) known.endTick = endTick;
  else burns.push({ seat, boon, enemy, startTick: tick, endTick });
}

export function stepFlames(state: RaidState): void {
  if (state.fires.length + state.burns.length === 0) return;
  const { tick } = state;
  const foes = foesInPlay(state);
  state.fires = state.fires.filter(({ startTick }) => tick < startTick + BOON_RULES.fire.ticks);
  for (const fire of state.fires)
    for (const foe of foes)
      if (distanceToBody(fire, foe) <= BOON_RULES.fire.radius) ignite(state, fire.seat, fire.boon, foe.id);
  state.burns = state.burns.filter(({ seat, boon, enemy, startTick, endTick }) => {
    const [hero, foe] = [heroInSeat(state, seat), foes.find(({ id }) => id === enemy)];
    if (!hero || !foe?.fighter.isAlive()) return false;
    if (tick > startTick && (tick - startTick) % BOON_RULES.burn.pulseTicks === 0)
      hurt(state, hero, foe, hero.kit.boons?.[boon]?.amount ?? 0);
    return tick < endTick;
  });
}

function receiversOf(state: RaidState, hero: RaidHero, { to }: Boon, cause: RaidHero): RaidHero[] {
  if (!to) return [hero];
  if (to === "rune") {
    const rune = state.runes.find(({ seat }) => seat === hero.seat);
    return state.heroes.filter(
      (each) => rune && isStanding(each) && distance(each, rune) <= HEALING_RUNE.radius,
    );
  }
  const allies = standingAllies(state, hero);
  const ally = allies.includes(cause) ? cause : nearestTo(hero, allies);
  return to === "allies" ? allies : ally ? [ally] : [];
}

/** Says whether it changed anything. */
function give(
  state: RaidState,
  giver: RaidHero,
  receiver: RaidHero,
  { id, does, amount = 0 }: Boon,
): boolean {
  const { boonState, fighter } = receiver;
  if (does === "fury") {
    boonState.furies[id] = { percent: amount, endTick: state.tick + BOON_RULES.furyTicks };
    return true;
  }
  if (does === "shield") {
    if (boonState.hasShield || state.tick < boonState.shieldReadyTick) return false;
    return (boonState.hasShield = true);
  }
  const left = percentOf(fighter.getMaxHealth(), BOON_LIMITS.healing) - boonState.healed;
  const healed = healHero(state, receiver, Math.min(left, percentOf(fighter.getMaxHealth(), amount)));
  boonState.healed += healed;
  giver.healing += healed;
  return healed > 0;
}

/** Applies the boon at that place in a hero's kit. `cause` is whoever set it off. Says whether it did anything. */
export function applyBoon(
  state: RaidState,
  hero: RaidHero,
  boon: Boon,
  place: number,
  cause: RaidHero,
): boolean {
  const { does, amount = 0 } = boon;
  const { seat, boonState } = hero;
  switch (does) {
    case "bolt":
    case "chain":
    case "blast":
    case "burn": {
      const foes = enemiesReachedBy(does, hero, foesInPlay(state));
      for (const foe of foes)
        if (does === "burn") ignite(state, seat, place, foe.id);
        else hurt(state, hero, foe, amount);
      return does === "blast" || foes.length > 0;
    }
    case "fire": {
      const { x, y } = (boon.when === "dash" && boonState.dashedFrom) || hero;
      const own = state.fires.filter((fire) => fire.seat === seat);
      const oldest = own.length >= BOON_RULES.fire.perHero ? own[0] : undefined;
      state.fires = state.fires.filter((fire) => fire !== oldest);
      state.fires.push({ seat, boon: place, x, y, startTick: state.tick });
      return true;
    }
    case "gauge":
      fillGauge(state, amount / state.scaledTo);
      return true;
    case "shield":
    case "heal":
    case "fury":
      return receiversOf(state, hero, boon, cause).filter((each) => give(state, hero, each, boon)).length > 0;
    default:
      return true;
  }
}
