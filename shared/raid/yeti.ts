import { ARENA } from "../content/arena.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { HERO } from "../content/hero.ts";
import { ATTACKS, PHASES, YETI, type AttackKind } from "../content/yeti.ts";
import {
  advance,
  distance,
  headingTo,
  keptWithin,
  turnBetween,
  wrapHeading,
  type Point,
} from "../math/geometry.ts";
import { clamp, percentOf } from "../math/units.ts";
import { actionInPlace, isTravelling, positionAt } from "./action.ts";
import { MAX_RENDER_LAG } from "./commands.ts";
import { SWORD_RANGE } from "./hero-body.ts";
import {
  enterStage,
  heroAt,
  isBot,
  isIdle,
  isStanding,
  phaseOf,
  type RaidHero,
  type RaidState,
} from "./state.ts";
import type { YetiActionKind } from "./yeti-action.ts";
import { beginAttack, YETI_RANGE } from "./yeti-attacks.ts";

/** It stops where its target's sword still reaches it. */
const STOPPING_DISTANCE = (YETI.bodyRadius + SWORD_RANGE) / 2;

export function actInPlace(state: RaidState, kind: YetiActionKind, ticks = 0): void {
  state.yeti.action = actionInPlace(kind, state.yeti, state.tick, ticks);
}

export function wakeYeti(state: RaidState): void {
  enterStage(state, "fighting");
  state.unchangedParty = !state.heroes.some(isBot);
  actInPlace(state, "roar", YETI.roarTicks);
}

export const staggerYeti = (state: RaidState): void => actInPlace(state, "stagger", YETI.stagger.ticks);

export function stepYeti(state: RaidState): void {
  const { yeti, tick } = state;
  if (state.stage === "fighting") {
    if (yeti.action.kind === "chase") chase(state);
    else if (tick >= yeti.action.endTick) beginChase(state);
    else moveTo(state, positionAt(yeti.action, tick, yeti));
  }
  yeti.fighter.flying = yeti.action.kind === "leap" && isTravelling(yeti.action, tick);
  if (yeti.history.unshift({ x: yeti.x, y: yeti.y }) > MAX_RENDER_LAG) yeti.history.pop();
}

function moveTo({ yeti }: RaidState, { x, y }: Point): void {
  yeti.x = x;
  yeti.y = y;
}

const pause = (state: RaidState, ticks: number): number =>
  percentOf(ticks, DIFFICULTIES[state.difficulty].pausePercent);

function beginChase(state: RaidState): void {
  actInPlace(state, "chase", pause(state, phaseOf(state).restTicks));
  state.yeti.targetSeat = undefined;
}

/** Idle heroes are hunted only when nobody else is left, so that an abandoned raid still ends. */
function chooseTarget(state: RaidState): RaidHero | undefined {
  const current = heroAt(state, state.yeti.targetSeat);
  if (current && isStanding(current)) return current;
  const standing = state.heroes.filter(isStanding);
  const fighting = standing.filter((hero) => !isIdle(hero));
  return state.random.pick(fighting.length > 0 ? fighting : standing);
}

function chase(state: RaidState): void {
  const { yeti } = state;
  if (beginNextPhase(state)) return;
  const target = chooseTarget(state);
  yeti.targetSeat = target?.seat;
  if (!target) return;

  const attack = state.tick >= yeti.action.endTick ? chooseAttack(state, target) : undefined;
  if (attack) return beginAttack(state, attack, target);

  const heading = headingTo(yeti, target);
  yeti.facing = wrapHeading(
    yeti.facing + clamp(turnBetween(yeti.facing, heading), -YETI.turnRate, YETI.turnRate),
  );
  if (distance(yeti, target) <= STOPPING_DISTANCE) return;
  const speed = percentOf(phaseOf(state).speed, ARENA.pacePercent);
  moveTo(state, keptWithin(advance(yeti, heading, speed), YETI_RANGE));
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
  for (const { fighter: hero } of state.heroes.filter(isStanding)) {
    hero.heal(percentOf(hero.getMaxHealth(), HERO.secondWindPercent));
  }
  return true;
}
