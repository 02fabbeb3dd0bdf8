// What follows from a blast, once every screen has reached it.

import { percentModifier } from "../../combat/damage.ts";
import { BOSS_RULES } from "../../content/enemy-rules.ts";
import { fillGauge } from "../break-gauge.ts";
import { targetableHeroes } from "../chase.ts";
import { stationaryAction } from "../enemy-action.ts";
import { byPartySize, isChain, isRace, markerOf, isCarried, heroesNeeded } from "../mechanic.ts";
import { isStanding, type RaidHero, type RaidState } from "../state.ts";
import { changedTelegraph } from "../telegraph.ts";
import { startMechanic } from "./cast.ts";
import { blastPower, damageHero, hitOnce, partySizeFor } from "./damage.ts";
import type { Hazard } from "./hazard.ts";
import { isJudgedTogether } from "./judge.ts";
import { isIdle } from "../absence.ts";

/** The hero has done what a mechanic wanted. */
export function credit(hero: RaidHero, { telegraph, cast }: Hazard): void {
  const marker = markerOf(cast.mechanic);
  if (marker === "avoid" || marker === "dash" || marker === "push") hero.dodges++;
  else hero.played++;
  hero.lastPassed = telegraph.attack;
}

/** Nobody was there to answer for it. It hurts nobody, and earns nothing. */
function excuse(hazard: Hazard): void {
  hazard.telegraph = changedTelegraph(hazard.telegraph, { follows: "", outcome: "passed" });
}

export function announce(state: RaidState, hazard: Hazard, isPassed: boolean): void {
  const { mechanic, areas, origin } = hazard.cast;
  hazard.telegraph = changedTelegraph(hazard.telegraph, {
    follows: "",
    outcome: isPassed ? "passed" : "failed",
  });
  if (isPassed) fillGauge(state, (mechanic.gauge ?? 0) / areas);
  const isAllPassed = isPassed && ++hazard.cast.passes === areas;
  const next = isAllPassed ? mechanic.onPass : isPassed ? undefined : mechanic.onFail;
  const target = next && (isStanding(origin.target) ? origin.target : targetableHeroes(state)[0]);
  if (next && target) startMechanic(state, next, { ...origin, target, isPenalty: !isPassed });
}

const guardOf = ({ kit }: RaidHero) => percentModifier(kit.guardPercent ?? 100);

function hurtEveryone(state: RaidState, hazard: Hazard, heroes: readonly RaidHero[]): void {
  const power = blastPower(state, hazard);
  for (const hero of heroes) damageHero(state, hazard, hero, power);
}

/** The party has struck the blows or killed the creatures in time. That cuts the attack short. */
export function winRace(state: RaidState, hazard: Hazard): void {
  const { cast } = hazard;
  const { boss, tick } = state;
  for (const hero of state.heroes)
    if (cast.mechanic.judge === "creatures" ? isStanding(hero) : hazard.cleared.includes(hero.seat))
      credit(hero, hazard);
  hazard.telegraph = changedTelegraph(hazard.telegraph, {
    progress: 100,
    blastTick: Math.min(tick, hazard.telegraph.blastTick),
  });
  if (cast.origin.enemy === boss && boss.action.startTick === cast.tick)
    boss.action = stationaryAction("stagger", boss, tick, BOSS_RULES.interruptedTicks);
  announce(state, hazard, true);
}

function settleHeadCount(state: RaidState, hazard: Hazard, heroes: readonly RaidHero[]): void {
  const { cast, cleared, caught } = hazard;
  const { judge, repeat } = cast.mechanic;
  // One who has only just come back is spared, and so cannot be counted on.
  const partySize = Math.min(partySizeFor(state, cast), heroes.filter(isStanding).length);
  const inside = heroes.filter(({ seat }) => cleared.includes(seat));
  const isPassed = inside.length >= heroesNeeded(cast.mechanic, partySize);
  if (isPassed) for (const hero of inside) credit(hero, hazard);
  announce(state, hazard, isPassed);
  if (judge === "share") {
    const power = blastPower(state, hazard);
    for (const hero of inside)
      if (caught.includes(hero.seat))
        damageHero(state, hazard, hero, power, [1, inside.length], guardOf(hero));
  } else if (!isPassed) {
    // Those who have fallen or left since cannot be expected in their towers.
    const count = repeat?.count ?? 1;
    const excused = byPartySize(count, cast.partySize) - byPartySize(count, partySize);
    if (++cast.failures > excused) hurtEveryone(state, hazard, heroes);
  }
}

function settleChain(state: RaidState, hazard: Hazard, heroes: readonly RaidHero[]): void {
  const { seat, linked } = hazard.telegraph;
  const ends = heroes.filter((hero) => hero.seat === seat || hero.seat === linked);
  if (ends.filter(isStanding).length < (seat === linked ? 1 : 2)) return excuse(hazard);
  const isPassed = hazard.cleared.includes(linked);
  announce(state, hazard, isPassed);
  if (isPassed) for (const hero of ends) credit(hero, hazard);
  else hurtEveryone(state, hazard, ends);
}

/** An area that followed a hero to the end. */
function settleCarried(state: RaidState, hazard: Hazard, heroes: readonly RaidHero[]): void {
  const { seat } = hazard.telegraph;
  const spares = hazard.cast.mechanic.judge === "others";
  const victims = heroes.filter(
    (hero) => !hazard.cleared.includes(hero.seat) && !(spares && hero.seat === seat),
  );
  const carrier = heroes.find((hero) => hero.seat === seat);
  const isPassed = victims.every(isIdle);
  if (carrier && (spares ? isPassed : !victims.includes(carrier))) credit(carrier, hazard);
  announce(state, hazard, isPassed);
  for (const hero of victims) hitOnce(state, hazard, hero, ...(hero === carrier ? [guardOf(hero)] : []));
}

/** `heroes` are those who saw it coming, and are still there to be hit. */
export function giveVerdict(state: RaidState, hazard: Hazard, heroes: readonly RaidHero[]): void {
  const { mechanic } = hazard.cast;
  const hasLostCarrier = isCarried(mechanic) && !isChain(mechanic) && !hazard.telegraph.follows;
  if (hasLostCarrier || heroes.length === 0) excuse(hazard);
  else if (isRace(mechanic)) {
    announce(state, hazard, false);
    hurtEveryone(state, hazard, heroes);
  } else if (!isJudgedTogether(mechanic)) {
    // An idle hero is hurt, but does not fail it for those who play.
    const counted = heroes.some((hero) => !isIdle(hero))
      ? state.heroes.filter((hero) => !isIdle(hero))
      : heroes;
    announce(state, hazard, !counted.some(({ seat }) => hazard.caught.includes(seat)));
  } else if (isChain(mechanic)) settleChain(state, hazard, heroes);
  else if (mechanic.judge === "share" || mechanic.judge === "count") settleHeadCount(state, hazard, heroes);
  else settleCarried(state, hazard, heroes);
}
