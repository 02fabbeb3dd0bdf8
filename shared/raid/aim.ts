import type { SpeciesId } from "../content/bestiary/species.ts";
import { BACKSTAB_HALF_ANGLE, type ClassKit } from "../content/hero-attack-and-dash.ts";
import {
  distance,
  distanceAlong,
  HALF_TURN,
  headingTo,
  headingVector,
  type Point,
} from "../math/geometry.ts";

/** Among enemies, the boss is number 0. Creatures count from 1, and no number comes twice in a round. */
export const BOSS_ID = 0;

/** An enemy as a hero sees it. */
export interface TargetableEnemy extends Point {
  id: number;
  facing: number;
  /** Of its body. */
  radius: number;
  /** The boss has none. */
  species?: SpeciesId;
}

/** From a hero's centre to the edge of an enemy's body. */
export const distanceToBody = (hero: Point, foe: TargetableEnemy): number => distance(hero, foe) - foe.radius;

/** The nearest enemy in reach. An attack turns towards it by itself, on the screen and in the rules. */
export function nearestEnemyInReach<T extends TargetableEnemy>(
  hero: Point,
  foes: readonly T[],
  reach: number,
): T | undefined {
  let target: T | undefined;
  let nearest = Infinity;
  for (const foe of foes) {
    const gap = distanceToBody(hero, foe);
    if (gap > reach || gap >= nearest) continue;
    target = foe;
    nearest = gap;
  }
  return target;
}

/** Whether any of a body, `radius` wide, lies within `spread` to either side of `heading`. */
const isWithinArc = (from: Point, heading: number, spread: number, body: Point, radius = 0): boolean =>
  distanceAlong(from, heading, body) + radius >= distance(from, body) * headingVector(spread).x;

/** Everyone that an attack hits, its target first. `slack` lengthens the reach. */
export function enemiesHitBy<T extends TargetableEnemy>(
  hero: Point,
  kit: ClassKit,
  foes: readonly T[],
  slack = 0,
): T[] {
  const { cleave, reach } = kit;
  const target = nearestEnemyInReach(hero, foes, reach + slack);
  if (!target || !cleave) return target ? [target] : [];
  const heading = headingTo(hero, target);
  const isSwept = (foe: T) =>
    distanceToBody(hero, foe) <= reach + slack && isWithinArc(hero, heading, cleave, foe, foe.radius + slack);
  return [target, ...foes.filter((foe) => foe !== target && isSwept(foe))];
}

export const isBackstab = (hero: Point, kit: ClassKit, foe: TargetableEnemy, slack = 0): boolean =>
  kit.backstabPercent !== undefined &&
  isWithinArc(foe, foe.facing + HALF_TURN, BACKSTAB_HALF_ANGLE, hero, slack);
