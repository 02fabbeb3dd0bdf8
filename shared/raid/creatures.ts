import { FlyingEnemy } from "../combat/enemy.ts";
import { COMMON_CREATURE_RULES, NEAREST_GAP } from "../content/enemy-rules.ts";
import { distance, pushOutOfCircle, type Point } from "../math/geometry.ts";
import { metres, metresPerSecond, secondsToTicks } from "../math/units.ts";
import { isIdle } from "./absence.ts";
import { roomForEnemy } from "./arena-collision.ts";
import { chaseStep, scaledPauseTicks, setEnemyPosition, targetableHeroes } from "./chase.ts";
import { enemyPositionAt, stationaryAction, type PlainActionKind } from "./enemy-action.ts";
import { beginAttack, pendingHazards } from "./hazards/cast.ts";
import { recordPose } from "./pose-history.ts";
import { heroInSeat, isStanding, type RaidCreature, type RaidHero, type RaidState } from "./state.ts";
import { telegraphCovers } from "./telegraph.ts";

function act(state: RaidState, creature: RaidCreature, kind: PlainActionKind, ticks: number): void {
  creature.action = stationaryAction(kind, creature, state.tick, ticks);
}

const isFading = ({ action }: RaidCreature): boolean => action.kind === "dead" || action.kind === "vanish";

/** Takes a creature out of the fight, with any blow that it was winding up. */
export function removeCreature(state: RaidState, creature: RaidCreature, how: "dead" | "vanish"): void {
  act(state, creature, how, COMMON_CREATURE_RULES.fadeTicks);
  state.hazards = state.hazards.filter(
    ({ cast, telegraph }) => cast.attacker !== creature.fighter || telegraph.blastTick < state.tick,
  );
}

export function stepCreatures(state: RaidState): void {
  if (state.creatures.length === 0) return;
  const { tick } = state;
  state.creatures = state.creatures.filter(
    (creature) => !isFading(creature) || tick < creature.action.endTick,
  );
  for (const creature of state.creatures) {
    const { action, fighter } = creature;
    if (isFading(creature)) continue;
    if (action.kind === "chase") chase(state, creature);
    else if (tick >= action.endTick) followUp(state, creature);
    else setEnemyPosition(creature, enemyPositionAt(action, tick, creature));
    // A dive that hits nobody lands all the same.
    if (action.kind === creature.rules.dive && tick === action.strikeTick) fighter.flying = false;
    recordPose(creature, tick);
  }
}

/** A flyer's cycle is an attack on the ground, a take-off, then a dive. */
function followUp(state: RaidState, creature: RaidCreature): void {
  const { action, fighter, rules } = creature;
  if (fighter instanceof FlyingEnemy && rules.dive && action.kind === rules.attack) {
    fighter.fly();
    act(state, creature, "takeOff", COMMON_CREATURE_RULES.takeOffTicks);
  } else if (action.kind === "takeOff") {
    act(state, creature, "chase", COMMON_CREATURE_RULES.hoverTicks);
  } else {
    act(
      state,
      creature,
      "chase",
      action.kind === "arrive" ? 0 : scaledPauseTicks(state, secondsToTicks(rules.rest)),
    );
  }
}

/** A creature keeps its target, and prefers one that no other creature has. */
function chooseTarget(state: RaidState, creature: RaidCreature): RaidHero | undefined {
  const current = heroInSeat(state, creature.targetSeat);
  if (current && isStanding(current) && !isIdle(current)) return current;
  const heroes = targetableHeroes(state);
  if (current && heroes.includes(current)) return current;
  const isTargeted = ({ seat }: RaidHero) =>
    state.creatures.some((other) => other.targetSeat === seat && !isFading(other));
  const untargeted = heroes.filter((hero) => !isTargeted(hero));
  return state.random.pick(untargeted.length > 0 ? untargeted : heroes);
}

function chase(state: RaidState, creature: RaidCreature): void {
  const target = chooseTarget(state, creature);
  creature.targetSeat = target?.seat;
  if (!target) return;
  const { attack, dive = attack, range } = creature.rules;
  const speed = metresPerSecond(creature.rules.speed);
  const { flying } = creature.fighter;
  const isReady =
    state.tick >= creature.action.endTick &&
    distance(creature, target) <= (flying ? COMMON_CREATURE_RULES.diveRange : metres(range));
  if (isReady && isFairToAttack(state, target))
    return beginAttack(state, flying ? dive : attack, { enemy: creature, target, random: state.random });

  const stopsAt = creature.radius + NEAREST_GAP;
  const step = chaseStep(state, creature, target, {
    speed,
    turnRate: COMMON_CREATURE_RULES.turnRate,
    stopsAt,
  });
  setEnemyPosition(
    creature,
    roomForEnemy(state.setup.encounter, creature, apartFromOthers(state, creature, step, speed)),
  );
}

/** Keeps enemies from overlapping. */
function apartFromOthers(state: RaidState, creature: RaidCreature, step: Point, nudge: number): Point {
  let spot = step;
  for (const other of [...state.creatures, state.boss]) {
    if (other === creature || !other.fighter.isAlive()) continue;
    const clearance = creature.radius + other.radius;
    spot = pushOutOfCircle(spot, other, Math.min(clearance, distance(creature, other) + nudge));
  }
  return spot;
}

/**
 * Creatures begin their attacks while the boss recovers or leaves the party free to move, and it waits for them to
 * finish, so their blows and its own are never on the ground together. Nor do they pile up, on one hero or on the screen.
 */
export function isFairToAttack(state: RaidState, target: RaidHero): boolean {
  const { action, fighter } = state.boss;
  if (action.kind === "chase" || state.tick <= action.startTick || state.tick > action.endTick) return false;
  const pending = pendingHazards(state);
  return (
    pending.length < COMMON_CREATURE_RULES.attacksAtOnce &&
    !pending.some(({ cast, telegraph }) => cast.attacker === fighter || telegraphCovers(telegraph, target))
  );
}
