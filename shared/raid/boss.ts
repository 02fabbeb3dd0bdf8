import type { Phase } from "../content/bosses/types.ts";
import { BOSS_RULES, NEAREST_GAP } from "../content/enemy-rules.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { distance } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { metres, metresPerSecond, percentOf, secondsToTicks } from "../math/units.ts";
import { isIdle, resetIdleness } from "./absence.ts";
import { roomForEnemy } from "./arena-collision.ts";
import { isGaugeFull } from "./break-gauge.ts";
import { chaseStep, scaledPauseTicks, setEnemyPosition, targetableHeroes } from "./chase.ts";
import {
  enemyPositionAt,
  isLeap,
  isTravelling,
  stationaryAction,
  type PlainActionKind,
} from "./enemy-action.ts";
import { availableMechanic, beginAttack, pendingHazards } from "./hazards/cast.ts";
import { recordPose } from "./pose-history.ts";
import { initRecordEligibility } from "./record-eligibility.ts";
import { healHero } from "./runes.ts";
import {
  currentPhase,
  enterStage,
  heroInSeat,
  isStanding,
  tauntingHero,
  type RaidHero,
  type RaidState,
} from "./state.ts";
import { summonCount } from "./summons.ts";
import { stanceAt } from "./stance.ts";
import { findMechanic } from "./mechanic.ts";

/** A phase whose casts are all left out on this difficulty has only basic attacks. */
const MOST_CASTS_SKIPPED = 32;

export function startBossAction(state: RaidState, kind: PlainActionKind, ticks = 0): void {
  state.boss.action = stationaryAction(kind, state.boss, state.tick, ticks);
}

export function wakeBoss(state: RaidState): void {
  enterStage(state, "fighting");
  initRecordEligibility(state);
  for (const hero of state.heroes) if (!isIdle(hero)) resetIdleness(state, hero);
  if (state.setup.practice) skipToPhase(state, state.setup.practice.phase);
  startBossAction(state, "roar", BOSS_RULES.roarTicks);
}

/** The boss is as it would be when that phase begins, with the interludes before it behind it. */
function skipToPhase(state: RaidState, phase: number): void {
  const { boss, setup } = state;
  const { phases, interludes = [] } = setup.encounter;
  state.phase = Math.min(phase, phases.length - 1);
  const percent = Math.min(...phases.slice(0, state.phase + 1).map(({ below = 100 }) => below));
  if (percent < 100) boss.fighter.setHealth(Math.max(1, percentOf(boss.fighter.getMaxHealth(), percent) - 1));
  boss.interludesMade = interludes.filter(({ below }) => below > percent).length;
}

export function stepBoss(state: RaidState): void {
  const { boss, tick } = state;
  if (state.stage === "fighting") {
    if (isBreakDue(state)) breakBoss(state);
    else if (boss.action.kind === "chase") chase(state);
    else if (tick >= boss.action.endTick) followUp(state);
    else setEnemyPosition(boss, enemyPositionAt(boss.action, tick, boss));
  }
  const stance = stanceAt(state.setup.encounter, boss.action, tick);
  boss.fighter.flying = stance ? stance === "above" : isLeap(boss.action) && isTravelling(boss.action, tick);
  if (stance !== "below") boss.surfacedUntil = tick;
  recordPose(boss, tick);
}

/** A full gauge waits for the attack under way: phones have already predicted its pushes and its travel. */
const isBreakDue = (state: RaidState): boolean =>
  isGaugeFull(state) && state.tick > state.boss.action.settleTick && state.boss.action.kind !== "roar";

function breakBoss(state: RaidState): void {
  state.gauge = 0;
  state.breaks++;
  state.boss.nextCastTick += BOSS_RULES.breakTicks;
  startBossAction(state, "stagger", BOSS_RULES.breakTicks);
}

/** The next attack of a chain, past those that this party goes without. */
function nextInChain(state: RaidState, after: string): string | undefined {
  const next = findMechanic(state.setup.encounter, after)?.next;
  return next === undefined || availableMechanic(state, next) ? next : nextInChain(state, next);
}

function followUp(state: RaidState): void {
  const { boss } = state;
  const next = nextInChain(state, boss.action.kind);
  // It keeps its stance while its creatures' attacks land, or until a full gauge staggers it.
  if (next && (pendingHazards(state).length > 0 || isGaugeFull(state))) return;
  boss.targetSeat = undefined;
  const target = next && chooseTarget(state);
  const { action } = boss;
  if (next && target) {
    const random = choiceRandom(state, -2 - state.phase, boss.castsMade * 64 + ++boss.linksMade);
    beginAttack(state, next, { enemy: boss, target, random });
    boss.nextCastTick += boss.action.endTick - action.endTick;
  }
  if (boss.action === action) beginChase(state);
}

function beginChase(state: RaidState): void {
  startBossAction(state, "chase", scaledPauseTicks(state, secondsToTicks(currentPhase(state).rest)));
  state.boss.linksMade = 0;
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
  const isReady = state.tick >= boss.action.endTick && pendingHazards(state).length === 0;
  if (
    isReady &&
    (beginInterlude(state, target) || beginCast(state, target) || beginBasicAttack(state, target))
  )
    return;
  const movement = {
    speed: metresPerSecond(currentPhase(state).speed),
    turnRate: BOSS_RULES.turnRate,
    stopsAt: boss.radius + NEAREST_GAP,
  };
  setEnemyPosition(boss, roomForEnemy(state.setup.encounter, boss, chaseStep(state, boss, target, movement)));
}

const isHealthBelow = ({ boss: { fighter } }: RaidState, percent: number): boolean =>
  fighter.getHealth() * 100 < fighter.getMaxHealth() * percent;

/** Each of the boss's choices has a generator of its own, so that one seed gives every party the same ones. */
const choiceRandom = ({ setup }: RaidState, list: number, index: number): Random =>
  new Random(setup.seed + 1_000_003 * (list + 2) + 7919 * index);

function beginInterlude(state: RaidState, target: RaidHero): boolean {
  const { boss } = state;
  const next = state.setup.encounter.interludes?.[boss.interludesMade];
  if (!next || !isHealthBelow(state, next.below)) return false;
  const mechanic = availableMechanic(state, next.mechanic);
  if (mechanic?.summon && summonCount(state, mechanic.summon) <= 0) return false;
  const random = choiceRandom(state, -1, boss.interludesMade++);
  beginAttack(state, next.mechanic, { enemy: boss, target, random });
  return mechanic !== undefined;
}

function nthCast({ casts }: Phase, index: number, random: Random): string | undefined {
  if (Array.isArray(casts)) return (casts as string[])[index % casts.length];
  const weights = Object.entries(casts as Record<string, number>);
  let draw = random.below(weights.reduce((sum, [, weight]) => sum + weight, 0));
  return weights.find(([, weight]) => (draw -= weight) < 0)?.[0];
}

function beginCast(state: RaidState, target: RaidHero): boolean {
  const { boss } = state;
  if (state.tick < boss.nextCastTick) return false;
  const phase = currentPhase(state);
  const pause = scaledPauseTicks(state, secondsToTicks(phase.pause));
  for (let skipped = 0; skipped < MOST_CASTS_SKIPPED; skipped++) {
    const random = choiceRandom(state, state.phase, boss.castsMade);
    // A trick comes on top of the phase's own order, which goes on after it.
    const id = boss.trick ?? nthCast(phase, boss.castsMade++, random);
    boss.trick = undefined;
    if (!id || !availableMechanic(state, id)) continue;
    beginAttack(state, id, { enemy: boss, target, random });
    boss.nextCastTick = boss.action.endTick + pause;
    return true;
  }
  boss.nextCastTick = state.tick + pause;
  return false;
}

function beginBasicAttack(state: RaidState, target: RaidHero): boolean {
  const { boss, random } = state;
  const away = distance(boss, target);
  const basic = state.setup.encounter.boss.basics.find(
    ({ mechanic, within = Infinity, beyond = 0 }) =>
      away <= metres(within) && away >= metres(beyond) && availableMechanic(state, mechanic),
  );
  if (basic) beginAttack(state, basic.mechanic, { enemy: boss, target, random });
  return basic !== undefined;
}

/** A phase begins between two attacks, with a roar that gives the party a pause. */
function beginNextPhase(state: RaidState): boolean {
  const next = state.setup.encounter.phases[state.phase + 1];
  if (!next) return false;
  const skipped = state.setup.encounter.phases[state.setup.practice?.phase ?? 0]?.after ?? 0;
  const isLate = state.fightTicks >= secondsToTicks((next.after ?? Infinity) - skipped);
  if (!isLate && !isHealthBelow(state, next.below ?? 0)) return false;
  state.phase++;
  state.boss.castsMade = 0;
  state.boss.trick = undefined;
  state.boss.nextCastTick = state.tick;
  startBossAction(state, "roar", BOSS_RULES.roarTicks);
  for (const hero of state.heroes.filter(isStanding)) {
    healHero(state, hero, percentOf(hero.fighter.getMaxHealth(), HERO_STATS.secondWindPercent));
  }
  return true;
}
