import { FlyingEnemy } from "../combat/enemy.ts";
import { ARENA } from "../content/arena.ts";
import { CREATURE, CREATURE_ATTACKS, CREATURES, type CreatureAttackKind } from "../content/creatures.ts";
import { distance, headingTo, keptClearOf, keptWithin, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { isIdle } from "./absence.ts";
import { actionInPlace, positionAt, type CreatureActionKind } from "./action.ts";
import { bodyRadiusOf } from "./aim.ts";
import { announce, pendingHazards, roomAhead, type Placement } from "./hazards.ts";
import { remember } from "./history.ts";
import { huntable, moveTo, pause, stalk } from "./pursuit.ts";
import { heroAt, isStanding, type RaidCreature, type RaidHero, type RaidState } from "./state.ts";
import { covers } from "./telegraph.ts";

/** A creature's centre stays within this. */
export const CREATURE_RANGE = ARENA.radius - metres(0.3);

function act(state: RaidState, creature: RaidCreature, kind: CreatureActionKind, ticks: number): void {
  creature.action = actionInPlace(kind, creature, state.tick, ticks);
}

const isFading = ({ action }: RaidCreature): boolean => action.kind === "dead" || action.kind === "vanish";

/** Takes a creature out of the fight, with any blow that it was winding up. */
export function dismiss(state: RaidState, creature: RaidCreature, how: "dead" | "vanish"): void {
  act(state, creature, how, CREATURE.fadeTicks);
  state.hazards = state.hazards.filter(
    ({ attacker, telegraph }) => attacker !== creature.fighter || telegraph.blastTick < state.tick,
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
    else moveTo(creature, positionAt(action, tick, creature));
    // A dive that hits nobody lands all the same.
    if (action.kind === "dive" && tick === action.strikeTick) fighter.flying = false;
    remember(creature, tick);
  }
}

/** A flyer's cycle is an attack on the ground, a take-off, then a dive. */
function followUp(state: RaidState, creature: RaidCreature): void {
  const { action, fighter, species } = creature;
  const { attack, restTicks } = CREATURES[species];
  if (fighter instanceof FlyingEnemy && action.kind === attack) {
    fighter.fly();
    act(state, creature, "takeOff", CREATURE.takeOffTicks);
  } else if (action.kind === "takeOff") {
    act(state, creature, "chase", CREATURE.hoverTicks);
  } else {
    act(state, creature, "chase", action.kind === "arrive" ? 0 : pause(state, restTicks));
  }
}

/** A creature keeps to its prey, and prefers one that no other is after. */
function choosePrey(state: RaidState, creature: RaidCreature): RaidHero | undefined {
  const current = heroAt(state, creature.targetSeat);
  if (current && isStanding(current) && !isIdle(current)) return current;
  const heroes = huntable(state);
  if (current && heroes.includes(current)) return current;
  const isHunted = ({ seat }: RaidHero) =>
    state.creatures.some((other) => other.targetSeat === seat && !isFading(other));
  const spared = heroes.filter((hero) => !isHunted(hero));
  return state.random.pick(spared.length > 0 ? spared : heroes);
}

function chase(state: RaidState, creature: RaidCreature): void {
  const prey = choosePrey(state, creature);
  creature.targetSeat = prey?.seat;
  if (!prey) return;
  const { attack, range, speed } = CREATURES[creature.species];
  const { flying } = creature.fighter;
  const isReady =
    state.tick >= creature.action.endTick &&
    distance(creature, prey) <= (flying ? CREATURE.diveRange : range);
  if (isReady && isFairToAttack(state, prey))
    return beginCreatureAttack(state, creature, flying ? "dive" : attack, prey);

  const stopsAt = bodyRadiusOf(creature) + CREATURE.nearestGap;
  const step = stalk(state, creature, prey, { speed, turnRate: CREATURE.turnRate, stopsAt });
  moveTo(creature, keptWithin(apartFromOthers(state, creature, step, speed), CREATURE_RANGE));
}

/** Enemies do not stand in one another, or a pack would be drawn as one heap. */
function apartFromOthers(state: RaidState, creature: RaidCreature, step: Point, nudge: number): Point {
  let spot = step;
  for (const other of [...state.creatures, state.yeti]) {
    if (other === creature || !other.fighter.isAlive()) continue;
    const clearance = bodyRadiusOf(creature) + bodyRadiusOf(other);
    spot = keptClearOf(spot, other, Math.min(clearance, distance(creature, other) + nudge));
  }
  return spot;
}

/**
 * Creatures begin their attacks in the Yeti's openings, and it waits for them to finish, so their red and its red
 * are never on the ground together. Nor do they pile up, on one hero or on the screen.
 */
export function isFairToAttack(state: RaidState, prey: RaidHero): boolean {
  const { action, fighter } = state.yeti;
  if (action.kind === "chase" || state.tick <= action.settleTick) return false;
  const pending = pendingHazards(state);
  return (
    pending.length < CREATURE.attacksAtOnce &&
    !pending.some(({ attacker, telegraph }) => attacker === fighter || covers(telegraph, prey))
  );
}

function placementOf(creature: RaidCreature, kind: CreatureAttackKind, prey: Point): Placement {
  const { shape, reach } = CREATURE_ATTACKS[kind];
  if (shape === "circle") return keptWithin(prey, CREATURE_RANGE);
  const { x, y, facing: heading } = creature;
  return {
    x,
    y,
    heading,
    reach: shape === "lane" ? Math.min(reach, roomAhead(creature, heading, ARENA.radius)) : reach,
  };
}

export function beginCreatureAttack(
  state: RaidState,
  creature: RaidCreature,
  kind: CreatureAttackKind,
  prey: Point,
): void {
  creature.facing = headingTo(creature, prey);
  creature.action = announce(state, creature, kind, [placementOf(creature, kind, prey)]);
}
