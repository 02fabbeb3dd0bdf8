import { percentModifier } from "../../combat/damage.ts";
import { MIN_WARNING_TICKS } from "../../content/enemy-rules.ts";
import { secondsToTicks } from "../../math/units.ts";
import { isAway } from "../absence.ts";
import { USUAL_LAG } from "../commands.ts";
import { isInvulnerable, type HeroBody } from "../hero-movement.ts";
import { isCarried, isRace, isThreat, heroesNeeded } from "../mechanic.ts";
import { heroInSeat, isStanding, type RaidHero, type RaidState } from "../state.ts";
import { summonPack } from "../summons.ts";
import {
  blastArrivalTick,
  blastEndTick,
  changedTelegraph,
  followingHero,
  telegraphCovers,
  type Telegraph,
} from "../telegraph.ts";
import { aimAttack, seatsIn } from "./cast.ts";
import { damageHero, hitOnce, partySizeFor } from "./damage.ts";
import type { Hazard } from "./hazard.ts";
import { falloffPercent, isCaught, isJudgedTogether, ownTrail, recordSighting } from "./judge.ts";
import { announcePushes } from "./pushes.ts";
import { stepRace } from "./races.ts";
import { credit, giveVerdict } from "./verdict.ts";

/** A telegraph outlives its blow by this much, so that every screen gets to show the blast. */
export const AFTERMATH_TICKS = USUAL_LAG + 5;
/** How thick the front of a travelling blow is, in ticks of its travel. */
const FRONT_TICKS = 2;
export const PULSE_TICKS = secondsToTicks(0.5);
/** A hero who takes no more than this of a blow that fades with distance has got far enough. */
export const FAR_ENOUGH_PERCENT = 30;

/** An enemy turns to each area of a sweep this long before it blasts. */
const SWEEP_LEAD_TICKS = secondsToTicks(0.4);

const canBeHit = (hero: RaidHero): boolean => !isAway(hero) && hero.fighter.isAlive();

export function stepHazards(state: RaidState): void {
  if (state.hazards.length === 0) return;
  const { tick } = state;
  for (const hazard of state.hazards) {
    const { startTick, blastTick, follows, outcome, lingerTick } = hazard.telegraph;
    const { mechanic } = hazard.cast;
    if (tick < startTick) continue;
    if (follows) follow(state, hazard);
    if (hazard.telegraph.needs > 0 && !outcome) updateNeeds(state, hazard);
    if (isRace(mechanic) && !outcome) stepRace(state, hazard);
    if (tick === blastTick - SWEEP_LEAD_TICKS) turnWithSweep(hazard);
    if (tick === blastTick && mechanic.summon) summonPack(state, mechanic.summon);
    if (tick >= blastTick && !hazard.telegraph.outcome) judgeBlast(state, hazard);
    if (tick > blastTick && lingerTick > 0) for (const hero of state.heroes) judgePulse(state, hazard, hero);
  }
  announcePushes(state);
  // One whose inputs are held up has yet to meet what is over for the others.
  const slowest = state.heroes.reduce((least, { seenTick }) => Math.min(least, seenTick), tick);
  state.hazards = state.hazards.filter(
    ({ telegraph }) => slowest < Math.max(blastEndTick(telegraph), telegraph.lingerTick) + AFTERMATH_TICKS,
  );
}

/** Between two inputs of one tick, so that a hero who is catching up is judged on the right one. */
export function judgeHeroNow(state: RaidState, hero: RaidHero): void {
  for (const hazard of state.hazards) {
    const { blastTick, outcome, lingerTick } = hazard.telegraph;
    if (state.tick >= blastTick && !outcome) judgeIfReached(state, hazard, hero);
    if (state.tick > blastTick && lingerTick > 0) judgePulse(state, hazard, hero);
  }
}

/** A hero who comes back is immune to hazards that blast before the minimum warning time. */
export function exemptFromUnseenHazards(state: RaidState, hero: RaidHero): void {
  hero.exemptUntil = state.tick + MIN_WARNING_TICKS;
}

/** An area moves with its hero until its time is up, or that hero is no longer there to carry it. */
function follow(state: RaidState, hazard: Hazard): void {
  const { mechanic, origin } = hazard.cast;
  const hero = heroInSeat(state, hazard.telegraph.seat);
  // One who falls to another area of the same blast has carried this one to its end.
  if (hero && (isStanding(hero) || state.tick >= hazard.telegraph.blastTick)) {
    hazard.telegraph = followingHero(hazard.telegraph, hero);
    if (hazard.leads && origin.enemy.action.startTick === hazard.cast.tick)
      aimAttack(state, origin.enemy, hazard);
    if (
      isCarried(mechanic) ||
      state.tick < hazard.telegraph.startTick + secondsToTicks(mechanic.follows ?? 0)
    )
      return;
  }
  hazard.telegraph = changedTelegraph(hazard.telegraph, { follows: "" });
  hazard.threatened = seatsIn(state, hazard.telegraph);
}

/** A sweep's areas go round their attacker, who turns with them so that they do not come out of its back. */
function turnWithSweep({ telegraph, cast: { mechanic, origin } }: Hazard): void {
  const { repeat, at = "self", turn } = mechanic;
  if (repeat?.arc && repeat.every && at === "self" && !turn && origin.enemy.action.kind === telegraph.attack)
    origin.enemy.facing = telegraph.heading;
}

function updateNeeds(state: RaidState, hazard: Hazard): void {
  const needs = heroesNeeded(hazard.cast.mechanic, partySizeFor(state, hazard.cast));
  if (needs !== hazard.telegraph.needs) hazard.telegraph = changedTelegraph(hazard.telegraph, { needs });
}

/** A dash outruns a travelling blow. One that touches its front is through it, and is not caught up later. */
export const hitTestTick = (telegraph: Telegraph, hero: HeroBody): number =>
  Math.max(telegraph.blastTick, blastArrivalTick(telegraph, hero) - (isInvulnerable(hero) ? FRONT_TICKS : 0));

const isExposed = (hero: RaidHero, { telegraph }: Hazard): boolean =>
  canBeHit(hero) && telegraph.blastTick >= hero.exemptUntil;

/** Judges a hero once, at the moment that the blast reaches them on their own screen. Says whether it has come. */
function judgeIfReached(state: RaidState, hazard: Hazard, hero: RaidHero): boolean {
  const { telegraph, judged, cast } = hazard;
  if (judged.includes(hero.seat)) return true;
  if (hero.seenTick < hitTestTick(telegraph, hero)) return false;
  judged.push(hero.seat);
  // One who has just left is judged too, or leaving and rejoining would be a dodge.
  if (!isExposed(hero, hazard) || !isThreat(cast.mechanic)) return true;
  if (isJudgedTogether(cast.mechanic)) recordSighting(state, hazard, hero);
  else judgeAlone(state, hazard, hero);
  return true;
}

function judgeBlast(state: RaidState, hazard: Hazard): void {
  let isWaiting = false;
  for (const hero of state.heroes) if (!judgeIfReached(state, hazard, hero)) isWaiting = true;
  if (isWaiting) return;
  const exposed = state.heroes.filter((hero) => isExposed(hero, hazard));
  giveVerdict(state, hazard, exposed);
}

function judgeAlone(state: RaidState, hazard: Hazard, hero: RaidHero): void {
  const { telegraph, threatened, cast } = hazard;
  const { judge } = cast.mechanic;
  const percent = !isCaught(state, hazard, hero)
    ? 0
    : judge === "distance"
      ? falloffPercent(telegraph, hero)
      : 100;
  if (percent > FAR_ENOUGH_PERCENT) hazard.caught.push(hero.seat);
  else if (threatened.includes(hero.seat) || telegraphCovers(telegraph, hero)) credit(hero, hazard);
  if (percent > 0) hitOnce(state, hazard, hero, percentModifier(percent));
}

/** A lingering area hurts those who are in it, twice a second by their own screens. */
function judgePulse(state: RaidState, hazard: Hazard, hero: RaidHero): void {
  const { telegraph, pulses, cast } = hazard;
  const damage = cast.mechanic.lingers?.damage;
  if (!damage) return;
  const pulse = Math.floor((hero.seenTick - telegraph.blastTick) / PULSE_TICKS);
  const pulseTick = telegraph.blastTick + pulse * PULSE_TICKS;
  if (pulse <= (pulses[hero.seat] ?? 0) || pulseTick > telegraph.lingerTick) return;
  pulses[hero.seat] = pulse;
  // Puddles that overlap hurt as one.
  if (!canBeHit(hero) || pulseTick < Math.max(hero.exemptUntil, hero.lastPulseTick + PULSE_TICKS)) return;
  if (!ownTrail(hero).every((point) => !point.evading && telegraphCovers(telegraph, point))) return;
  hero.lastPulseTick = pulseTick;
  damageHero(state, hazard, hero, damage);
}
