import { YETI, type AttackKind } from "../content/yeti.ts";
import { between, type Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";

export type YetiActionKind = AttackKind | "sleep" | "roar" | "chase" | "stagger" | "gloat" | "dead";

/** What the Yeti is doing, announced whole when it starts, so that clients can play it on the server's clock. */
export interface YetiAction {
  kind: YetiActionKind;
  startTick: number;
  /** An attack winds up until here: the first blow lands, a leap comes down, a charge sets off. */
  strikeTick: number;
  /** The last blow has fallen, or the charge has stopped. What follows is the opening. */
  settleTick: number;
  /** Sleeping, chasing, gloating and being dead outlast this, until something ends them. */
  endTick: number;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

/** How far through its leap or charge the Yeti is, from 0 to 1. Undefined before it sets off, and in other actions. */
export function travelProgress(action: YetiAction, tick: number): number | undefined {
  if (action.kind !== "leap" && action.kind !== "charge") return undefined;
  const departure = action.kind === "leap" ? action.strikeTick - YETI.leapAirTicks : action.strikeTick;
  if (tick < departure) return undefined;
  return clamp((tick - departure) / Math.max(1, action.settleTick - departure), 0, 1);
}

export const isTravelling = (action: YetiAction, tick: number): boolean =>
  (travelProgress(action, tick) ?? 1) < 1;

/**
 * Where the Yeti is at `tick`, given where it would be on foot. A leap or a charge follows the clock, like its
 * telegraph: interpolated, the body would land a moment after its own blast.
 */
export function yetiPosition(action: YetiAction, tick: number, onFoot: Point): Point {
  const progress = travelProgress(action, tick);
  if (progress === undefined) return { x: onFoot.x, y: onFoot.y };
  return between({ x: action.fromX, y: action.fromY }, { x: action.toX, y: action.toY }, progress);
}

/** What stands in a hero's way: the Yeti, or the chest where it fell. Nothing does while it travels. */
export function yetiObstacle(action: YetiAction, tick: number, onFoot: Point): Point | undefined {
  return isTravelling(action, tick) ? undefined : yetiPosition(action, tick, onFoot);
}
