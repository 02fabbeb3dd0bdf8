import { ARENA } from "../content/arena.ts";
import {
  clampToRadius,
  distance,
  pushOutOfCircle,
  type Point,
  headingTo,
  turnBetween,
  QUARTER_TURN,
} from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { enemyPositionAt, isTravelling, type EnemyAction } from "./enemy-action.ts";
import { obstaclesAt, type Ground, type Blocker, fixedObstacles } from "./ground.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";

const TOUCHING = metres(0.1);

/** What stands in a hero's way: obstacles, and the boss or the chest where it fell, except while it travels. */
export function blockersOn(ground: Ground, bossAction: EnemyAction, bossOnFoot: Point): readonly Blocker[] {
  const { encounter, tick } = ground;
  const blockers = obstaclesAt(ground, tick);
  if (isTravelling(bossAction, tick)) return blockers;
  const { x, y } = enemyPositionAt(bossAction, tick, bossOnFoot);
  const boss = { x, y, reach: metres(encounter.boss.radius) };
  return blockers.length > 0 ? [...blockers, boss] : [boss];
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

const clearanceOf = (enemy: { radius: number }, obstacle: Blocker): number =>
  obstacle.reach + enemy.radius / 2;

/** An enemy that has come up against an obstacle walks round it. */
export function headingPastObstacles(
  encounter: RaidEncounter,
  enemy: Point & { radius: number },
  heading: number,
): number {
  for (const obstacle of fixedObstacles(encounter)) {
    if (distance(enemy, obstacle) > clearanceOf(enemy, obstacle) + TOUCHING) continue;
    const towards = headingTo(enemy, obstacle);
    const aside = turnBetween(towards, heading);
    if (Math.abs(aside) < QUARTER_TURN) return towards + (aside < 0 ? -QUARTER_TURN : QUARTER_TURN);
  }
  return heading;
}

/** The nearest place to `wanted` for an enemy: in the arena, and brushing its obstacles at most. */
export function roomForEnemy(encounter: RaidEncounter, enemy: { radius: number }, wanted: Point): Point {
  let place = clampToRadius(wanted, roamRadiusOf(enemy));
  for (const obstacle of fixedObstacles(encounter))
    place = pushOutOfCircle(place, obstacle, clearanceOf(enemy, obstacle));
  return clampToRadius(place, roamRadiusOf(enemy));
}
