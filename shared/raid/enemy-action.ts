import { COMMON_CREATURE_RULES, type CreatureAttackKind } from "../content/yeti-summons.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { lerpPoint, type Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";

/** What an enemy is doing, sent in full when it starts, so that clients can play it on the server's clock. */
export interface EnemyAction<Kind extends string = string> {
  kind: Kind;
  startTick: number;
  /** An attack winds up until here: the first blow lands, a leap comes down, a charge sets off. */
  strikeTick: number;
  /** The last hit has landed, or the charge has stopped. Recovery follows. */
  settleTick: number;
  /** Sleeping, chasing, gloating and being dead outlast this, until something ends them. */
  endTick: number;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

/**
 * A creature cannot be hit until it has finished arriving. A Griffin that chases while it is flying hovers. Those
 * still alive when the fight ends `vanish`.
 */
export type CreatureActionKind = CreatureAttackKind | "arrive" | "chase" | "takeOff" | "dead" | "vanish";
export type CreatureAction = EnemyAction<CreatureActionKind>;

/** The actions that move an enemy, and how long before its strike each sets off. */
const TRAVEL_LEAD_TICKS = new Map([
  ["leap", YETI_STATS.leapAirTicks],
  ["dive", COMMON_CREATURE_RULES.swoopTicks],
  ["charge", 0],
  ["lunge", 0],
]);

export const isTravelAction = (kind: string): boolean => TRAVEL_LEAD_TICKS.has(kind);

/** An action that is played on the spot, and lasts `ticks`. */
export function stationaryAction<Kind extends string>(
  kind: Kind,
  at: Point,
  tick: number,
  ticks = 0,
): EnemyAction<Kind> {
  const span = { startTick: tick, strikeTick: tick, settleTick: tick, endTick: tick + ticks };
  return { kind, ...span, fromX: at.x, fromY: at.y, toX: at.x, toY: at.y };
}

/** How far through its leap, dive, charge or lunge an enemy is, from 0 to 1. Undefined before it sets off, and in other actions. */
export function travelProgress(action: EnemyAction, tick: number): number | undefined {
  const headStart = TRAVEL_LEAD_TICKS.get(action.kind);
  if (headStart === undefined) return undefined;
  const departure = action.strikeTick - headStart;
  if (tick < departure) return undefined;
  return clamp((tick - departure) / Math.max(1, action.settleTick - departure), 0, 1);
}

export const isTravelling = (action: EnemyAction, tick: number): boolean =>
  (travelProgress(action, tick) ?? 1) < 1;

/**
 * Where an enemy is at `tick`, given where it would be on foot. Travel follows the clock, like its telegraph:
 * interpolated, the body would land a moment after its own blast.
 */
export function enemyPositionAt(action: EnemyAction, tick: number, onFoot: Point): Point {
  const progress = travelProgress(action, tick);
  if (progress === undefined) return { x: onFoot.x, y: onFoot.y };
  return lerpPoint({ x: action.fromX, y: action.fromY }, { x: action.toX, y: action.toY }, progress);
}
