import type { YetiAttackKind } from "../content/yeti.ts";
import type { Point } from "../math/geometry.ts";
import { enemyPositionAt, isTravelling, type EnemyAction } from "./enemy-action.ts";

/** A `call` brings creatures, who appear on its `strikeTick`. */
export type YetiActionKind =
  YetiAttackKind | "sleep" | "roar" | "call" | "chase" | "stagger" | "gloat" | "dead";
export type YetiAction = EnemyAction<YetiActionKind>;

/** What stands in a hero's way: the Yeti, or the chest where it fell. Nothing does while it travels. */
export function yetiObstacle(action: YetiAction, tick: number, onFoot: Point): Point | undefined {
  return isTravelling(action, tick) ? undefined : enemyPositionAt(action, tick, onFoot);
}
