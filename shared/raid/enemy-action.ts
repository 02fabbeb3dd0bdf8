import { lerpPoint, type Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";

/**
 * What an enemy does between its attacks. A creature cannot be hit until it has finished arriving. A flyer that chases
 * while it is flying hovers. Creatures still alive when the fight ends `vanish`.
 */
export const PLAIN_ACTIONS = [
  "sleep",
  "roar",
  "chase",
  "stagger",
  "gloat",
  "dead",
  "arrive",
  "takeOff",
  "vanish",
] as const;
export type PlainActionKind = (typeof PLAIN_ACTIONS)[number];

/** What an enemy is doing, sent in full when it starts, so that clients can play it on the server's clock. */
export interface EnemyAction {
  /** A plain action, or a mechanic's id. */
  kind: string;
  startTick: number;
  /** When it sets off on a leap or a charge. 0 if it stays where it is. */
  departTick: number;
  /** When it gets there. */
  arrivalTick: number;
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

/** An action that is played on the spot, and lasts `ticks`. */
export function stationaryAction(kind: PlainActionKind, at: Point, tick: number, ticks = 0): EnemyAction {
  const span = {
    startTick: tick,
    departTick: 0,
    arrivalTick: 0,
    strikeTick: tick,
    settleTick: tick,
    endTick: tick + ticks,
  };
  return { kind, ...span, fromX: at.x, fromY: at.y, toX: at.x, toY: at.y };
}

/** A leap or a dive, which lands on its strike. A charge sets off then, and stays on the ground. */
export const isLeap = ({ departTick, strikeTick }: EnemyAction): boolean =>
  departTick > 0 && departTick < strikeTick;

/** How far through its leap or its charge an enemy is, from 0 to 1. Undefined before it sets off, and in other actions. */
export function travelProgress({ departTick, arrivalTick }: EnemyAction, tick: number): number | undefined {
  if (departTick === 0 || tick < departTick) return undefined;
  return clamp((tick - departTick) / Math.max(1, arrivalTick - departTick), 0, 1);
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
