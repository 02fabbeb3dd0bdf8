import { HERO_STATS } from "../content/hero-stats.ts";
import { YETI_ATTACKS, YETI_PHASES, YETI_STATS, type YetiAttackKind } from "../content/yeti.ts";
import { clampToRadius, distance } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { isIdle, resetIdleness } from "./absence.ts";
import { chaseStep, scaledPauseTicks, setEnemyPosition, targetableHeroes } from "./chase.ts";
import { enemyPositionAt, isTravelling, stationaryAction } from "./enemy-action.ts";
import { pendingHazards } from "./hazards.ts";
import { recordPose } from "./pose-history.ts";
import { initRecordEligibility } from "./record-eligibility.ts";
import { healHero } from "./runes.ts";
import {
  currentYetiPhase,
  enterStage,
  heroInSeat,
  isStanding,
  tauntingHero,
  type RaidHero,
  type RaidState,
} from "./state.ts";
import { beginSummon, isSummonDue, spawnSummonedPack } from "./summons.ts";
import type { YetiActionKind } from "./yeti-action.ts";
import { beginYetiAttack, YETI_ROAM_RADIUS } from "./yeti-attacks.ts";

export function startStationaryYetiAction(state: RaidState, kind: YetiActionKind, ticks = 0): void {
  state.boss.action = stationaryAction(kind, state.boss, state.tick, ticks);
}

export function wakeBoss(state: RaidState): void {
  enterStage(state, "fighting");
  initRecordEligibility(state);
  for (const hero of state.heroes) if (!isIdle(hero)) resetIdleness(state, hero);
  startStationaryYetiAction(state, "roar", YETI_STATS.roarTicks);
}

export const staggerYeti = (state: RaidState): void =>
  startStationaryYetiAction(state, "stagger", YETI_STATS.stagger.ticks);

export function stepYeti(state: RaidState): void {
  const { boss, tick } = state;
  if (state.stage === "fighting") {
    if (boss.action.kind === "chase") chase(state);
    else if (tick >= boss.action.endTick) beginChase(state);
    else setEnemyPosition(boss, enemyPositionAt(boss.action, tick, boss));
    if (boss.action.kind === "call" && tick === boss.action.strikeTick) spawnSummonedPack(state);
  }
  boss.fighter.flying = boss.action.kind === "leap" && isTravelling(boss.action, tick);
  recordPose(boss, tick);
}

function beginChase(state: RaidState): void {
  startStationaryYetiAction(state, "chase", scaledPauseTicks(state, currentYetiPhase(state).restTicks));
  state.boss.targetSeat = undefined;
}

function chooseTarget(state: RaidState): RaidHero | undefined {
  const current = tauntingHero(state) ?? heroInSeat(state, state.boss.targetSeat);
  return current && isStanding(current) ? current : state.random.pick(targetableHeroes(state));
}

function chase(state: RaidState): void {
  const { boss } = state;
  if (beginNextPhase(state)) return;
  const target = chooseTarget(state);
  boss.targetSeat = target?.seat;
  if (!target) return;

  // It waits for its creatures' attacks to land: on top of its own, they might leave no way out.
  if (state.tick >= boss.action.endTick && pendingHazards(state).length === 0) {
    if (isSummonDue(state)) return beginSummon(state);
    const attack = chooseAttack(state, target);
    if (attack) return beginYetiAttack(state, attack, target);
  }
  const movement = {
    speed: currentYetiPhase(state).speed,
    turnRate: YETI_STATS.turnRate,
    stopsAt: YETI_STATS.stopsAt,
  };
  setEnemyPosition(boss, clampToRadius(chaseStep(state, boss, target, movement), YETI_ROAM_RADIUS));
}

function chooseAttack(state: RaidState, target: RaidHero): YetiAttackKind | undefined {
  const { boss, tick } = state;
  if (tick >= boss.nextCastTick) {
    const { casts, ticksBetweenCasts } = currentYetiPhase(state);
    const alone = state.heroes.filter(isStanding).length < 2;
    const usable = casts.filter((kind) => kind !== "mark" || !alone);
    const cast = usable[boss.castsMade++ % usable.length] ?? "spell";
    const { windupTicks, recoveryTicks } = YETI_ATTACKS[cast];
    boss.nextCastTick = tick + windupTicks + recoveryTicks + scaledPauseTicks(state, ticksBetweenCasts);
    return cast;
  }
  const away = distance(boss, target);
  if (away <= YETI_STATS.swipeRange) return "swipe";
  return away >= YETI_STATS.leapRange ? "leap" : undefined;
}

/** A phase begins between two attacks, with a roar that gives the party a pause. */
function beginNextPhase(state: RaidState): boolean {
  const { fighter } = state.boss;
  const next = YETI_PHASES[state.phase + 1];
  if (!next || fighter.getHealth() * 3 >= fighter.getMaxHealth() * next.belowThirds) return false;
  state.phase++;
  state.boss.castsMade = 0;
  state.boss.nextCastTick = state.tick;
  startStationaryYetiAction(state, "roar", YETI_STATS.roarTicks);
  for (const hero of state.heroes.filter(isStanding)) {
    healHero(hero, percentOf(hero.fighter.getMaxHealth(), HERO_STATS.secondWindPercent));
  }
  return true;
}
