import { ARENA } from "../content/arena.ts";
import { clampToRadius, distance, pushOutOfCircle, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { enemyPositionAt, isTravelling, type EnemyAction } from "./enemy-action.ts";
import { obstaclesAt, type Ground } from "./ground.ts";

export interface Blocker extends Point {
  reach: number;
}

/** What stands in a hero's way: obstacles, and the boss or the chest where it fell, except while it travels. */
export function blockersOn(ground: Ground, bossAction: EnemyAction, bossOnFoot: Point): Blocker[] {
  const { encounter, tick } = ground;
  const blockers: Blocker[] = obstaclesAt(ground, tick);
  if (isTravelling(bossAction, tick)) return blockers;
  const { x, y } = enemyPositionAt(bossAction, tick, bossOnFoot);
  blockers.push({ x, y, reach: metres(encounter.boss.radius) });
  return blockers;
}

/** Where a step from `from` to `wanted` ends. A blocker never pushes a hero: that could not be predicted. */
export function stepWithinArena(from: Point, wanted: Point, blockers: readonly Blocker[]): Point {
  let next = wanted;
  for (const blocker of blockers)
    next = pushOutOfCircle(next, blocker, Math.min(blocker.reach, distance(from, blocker)));
  return clampToRadius(next, ARENA.radius);
}

/** An enemy's centre stays within this, so that its body stays in the arena. */
export const roamRadiusOf = ({ radius }: { radius: number }): number => ARENA.radius - radius / 2;
