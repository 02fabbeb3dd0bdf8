import { HERO } from "../content/hero.ts";
import { ATTACKS, PHASES, YETI, type AttackKind } from "../content/yeti.ts";
import { distance, keptWithin } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { isIdle, resetIdleness } from "./absence.ts";
import { actionInPlace, isTravelling, positionAt } from "./action.ts";
import { answerCall, beginCall, isCallDue } from "./calls.ts";
import { pendingHazards } from "./hazards.ts";
import { remember } from "./history.ts";
import { huntable, moveTo, pause, stalk } from "./pursuit.ts";
import { openRecord } from "./record.ts";
import { heal } from "./runes.ts";
import {
  enterStage,
  heroAt,
  isStanding,
  phaseOf,
  taunterOf,
  type RaidHero,
  type RaidState,
} from "./state.ts";
import type { YetiActionKind } from "./yeti-action.ts";
import { beginAttack, YETI_RANGE } from "./yeti-attacks.ts";

export function actInPlace(state: RaidState, kind: YetiActionKind, ticks = 0): void {
  state.yeti.action = actionInPlace(kind, state.yeti, state.tick, ticks);
}

export function wakeYeti(state: RaidState): void {
  enterStage(state, "fighting");
  openRecord(state);
  for (const hero of state.heroes) if (!isIdle(hero)) resetIdleness(state, hero);
  actInPlace(state, "roar", YETI.roarTicks);
}

export const staggerYeti = (state: RaidState): void => actInPlace(state, "stagger", YETI.stagger.ticks);

export function stepYeti(state: RaidState): void {
  const { yeti, tick } = state;
  if (state.stage === "fighting") {
    if (yeti.action.kind === "chase") chase(state);
    else if (tick >= yeti.action.endTick) beginChase(state);
    else moveTo(yeti, positionAt(yeti.action, tick, yeti));
    if (yeti.action.kind === "call" && tick === yeti.action.strikeTick) answerCall(state);
  }
  yeti.fighter.flying = yeti.action.kind === "leap" && isTravelling(yeti.action, tick);
  remember(yeti, tick);
}

function beginChase(state: RaidState): void {
  actInPlace(state, "chase", pause(state, phaseOf(state).restTicks));
  state.yeti.targetSeat = undefined;
}

function chooseTarget(state: RaidState): RaidHero | undefined {
  const current = taunterOf(state) ?? heroAt(state, state.yeti.targetSeat);
  return current && isStanding(current) ? current : state.random.pick(huntable(state));
}

function chase(state: RaidState): void {
  const { yeti } = state;
  if (beginNextPhase(state)) return;
  const target = chooseTarget(state);
  yeti.targetSeat = target?.seat;
  if (!target) return;

  // It waits for its creatures' blows to fall: on top of its own, they might leave no way out.
  if (state.tick >= yeti.action.endTick && pendingHazards(state).length === 0) {
    if (isCallDue(state)) return beginCall(state);
    const attack = chooseAttack(state, target);
    if (attack) return beginAttack(state, attack, target);
  }
  const gait = { speed: phaseOf(state).speed, turnRate: YETI.turnRate, stopsAt: YETI.stopsAt };
  moveTo(yeti, keptWithin(stalk(state, yeti, target, gait), YETI_RANGE));
}

function chooseAttack(state: RaidState, target: RaidHero): AttackKind | undefined {
  const { yeti, tick } = state;
  if (tick >= yeti.nextCastTick) {
    const { casts, ticksBetweenCasts } = phaseOf(state);
    const alone = state.heroes.filter(isStanding).length < 2;
    const usable = casts.filter((kind) => kind !== "mark" || !alone);
    const cast = usable[yeti.castsMade++ % usable.length] ?? "spell";
    const { windupTicks, recoveryTicks } = ATTACKS[cast];
    yeti.nextCastTick = tick + windupTicks + recoveryTicks + pause(state, ticksBetweenCasts);
    return cast;
  }
  const away = distance(yeti, target);
  if (away <= YETI.swipeRange) return "swipe";
  return away >= YETI.leapRange ? "leap" : undefined;
}

/** A phase begins between two attacks, with a roar that gives the party a breath. */
function beginNextPhase(state: RaidState): boolean {
  const { fighter } = state.yeti;
  const next = PHASES[state.phase + 1];
  if (!next || fighter.getHealth() * 3 >= fighter.getMaxHealth() * next.belowThirds) return false;
  state.phase++;
  state.yeti.castsMade = 0;
  state.yeti.nextCastTick = state.tick;
  actInPlace(state, "roar", YETI.roarTicks);
  for (const hero of state.heroes.filter(isStanding)) {
    heal(hero, percentOf(hero.fighter.getMaxHealth(), HERO.secondWindPercent));
  }
  return true;
}
