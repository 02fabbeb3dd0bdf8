import { BACK_SPREAD, type Kit } from "../content/classes.ts";
import { CREATURES, type CalledSpecies } from "../content/creatures.ts";
import { YETI } from "../content/yeti.ts";
import { directionOf, distance, distanceAlong, HALF_TURN, headingTo, type Point } from "../math/geometry.ts";

/** Among enemies, the Yeti is number 0. Creatures count from 1, and no number comes twice in a round. */
export const YETI_ID = 0;

/** An enemy as a hero sees it. */
export interface Foe extends Point {
  id: number;
  facing: number;
  /** The Yeti has none. */
  species?: CalledSpecies;
}

export const bodyRadiusOf = ({ species }: Foe): number => (species ? CREATURES[species] : YETI).bodyRadius;

/** From a hero's centre to the edge of an enemy's body. */
export const gapTo = (hero: Point, foe: Foe): number => distance(hero, foe) - bodyRadiusOf(foe);

/** The nearest enemy in reach. An attack turns towards it by itself, on the screen and in the rules. */
export function targetOf<T extends Foe>(hero: Point, foes: readonly T[], reach: number): T | undefined {
  let target: T | undefined;
  let nearest = Infinity;
  for (const foe of foes) {
    const gap = gapTo(hero, foe);
    if (gap > reach || gap >= nearest) continue;
    target = foe;
    nearest = gap;
  }
  return target;
}

/** Whether any of a body, `radius` wide, lies within `spread` to either side of `heading`. */
const isWithinArc = (from: Point, heading: number, spread: number, body: Point, radius = 0): boolean =>
  distanceAlong(from, heading, body) + radius >= distance(from, body) * directionOf(spread).x;

/** Everyone that an attack hits, its target first. `slack` lengthens the reach. */
export function victimsOf<T extends Foe>(hero: Point, kit: Kit, foes: readonly T[], slack = 0): T[] {
  const { cleave, reach } = kit;
  const target = targetOf(hero, foes, reach + slack);
  if (!target || !cleave) return target ? [target] : [];
  const heading = headingTo(hero, target);
  const isSwept = (foe: T) =>
    gapTo(hero, foe) <= reach + slack && isWithinArc(hero, heading, cleave, foe, bodyRadiusOf(foe) + slack);
  return [target, ...foes.filter((foe) => foe !== target && isSwept(foe))];
}

export const isBackstab = (hero: Point, kit: Kit, foe: Foe, slack = 0): boolean =>
  kit.backstabPercent !== undefined && isWithinArc(foe, foe.facing + HALF_TURN, BACK_SPREAD, hero, slack);
