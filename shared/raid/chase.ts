import { distance, headingTo, moveAlong, turnBetween, wrapHeading, type Point } from "../math/geometry.ts";
import { clamp, percentOf } from "../math/units.ts";
import { WEATHER_RULES } from "../weather/rules.ts";
import { isIdle } from "./absence.ts";
import { isStanding, type RaidEnemy, type RaidHero, type RaidState } from "./state.ts";
import { headingPastObstacles } from "./arena-collision.ts";

export interface ChaseMovement {
  speed: number;
  /** Headings a tick. */
  turnRate: number;
  /** It comes no nearer to its target than this. */
  stopsAt: number;
}

/** A pause between attacks, scaled by the difficulty. */
export const scaledPauseTicks = (state: RaidState, ticks: number): number =>
  percentOf(ticks, state.setup.encounter.difficulties[state.difficulty].pauses);

/** Idle heroes are targeted only when nobody else is left, so that an abandoned raid still ends. */
export function targetableHeroes(state: RaidState): RaidHero[] {
  const standing = state.heroes.filter(isStanding);
  const fighting = standing.filter((hero) => !isIdle(hero));
  return fighting.length > 0 ? fighting : standing;
}

export function setEnemyPosition(enemy: RaidEnemy, { x, y }: Point): void {
  enemy.x = x;
  enemy.y = y;
}

/** Turns an enemy towards its target, and returns where this tick's step would take it. */
export function chaseStep(
  state: RaidState,
  enemy: RaidEnemy,
  target: Point,
  { speed, turnRate, stopsAt }: ChaseMovement,
): Point {
  const heading = headingTo(enemy, target);
  enemy.facing = wrapHeading(enemy.facing + clamp(turnBetween(enemy.facing, heading), -turnRate, turnRate));
  return moveAlong(
    enemy,
    headingPastObstacles(state.setup.encounter, enemy, heading),
    distance(enemy, target) > stopsAt ? percentOf(speed, WEATHER_RULES[state.weather].pace) : 0,
  );
}
