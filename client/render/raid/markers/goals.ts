// What a marker wants of one hero. The arrows at their feet and the camera both go by this.

import { ARENA } from "../../../../shared/content/arena.ts";
import {
  clampToRadius,
  distance,
  distanceAlong,
  headingTo,
  moveAlong,
  type Point,
} from "../../../../shared/math/geometry.ts";
import { clamp, metres } from "../../../../shared/math/units.ts";
import { obstaclesAt } from "../../../../shared/raid/ground.ts";
import { markerOf, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { pushFrom } from "../../../../shared/raid/push.ts";
import {
  blastArrivalTick,
  shelterBehind,
  telegraphCovers,
  type Area,
  type Telegraph,
} from "../../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";

const BEHIND_OBSTACLE = metres(1.2);

export interface Goal extends Point {
  telegraph: Telegraph;
  /** The hero has no need to go there: they are in place, or it is only something to keep in view. */
  isMet: boolean;
}

export const isInPlay = ({ health, away }: HeroFrame): boolean => health > 0 && !away;

export const heroesIn = ({ heroes }: RaidFrame, area: Area): HeroFrame[] =>
  heroes.filter((hero) => isInPlay(hero) && telegraphCovers(area, hero));

/** How many heroes it wants. Like the rules, it asks for no more than are standing. */
export const headsWanted = ({ heroes }: RaidFrame, { needs }: Telegraph): number =>
  Math.max(1, Math.min(needs, heroes.filter(isInPlay).length));

/** A place well within an area, on the side of `from`. */
export function middleOf(area: Area, from: Point): Point {
  const { shape, heading, reach, inner } = area;
  if (shape === "lane")
    return moveAlong(area, heading, clamp(distanceAlong(area, heading, from), 0.2 * reach, 0.8 * reach));
  if (shape !== "cone" && inner === 0) return { x: area.x, y: area.y };
  const middle = moveAlong(
    area,
    shape === "cone" ? heading : headingTo(area, from),
    0.4 * inner + 0.6 * reach,
  );
  return clampToRadius(middle, ARENA.radius);
}

/** Each shelter, and where to stand in it. */
export const hidingPlaces = (frame: RaidFrame, telegraph: Telegraph): (Point & { shelter: Area })[] =>
  obstaclesAt(frame, telegraph.blastTick).map((obstacle) => {
    const shelter = shelterBehind(telegraph, obstacle);
    return { ...moveAlong(obstacle, shelter.heading, obstacle.reach + BEHIND_OBSTACLE), shelter };
  });

export function landingOf({ encounter }: RaidFrame, telegraph: Telegraph, hero: Point): Point {
  const { heading, length } = pushFrom(telegraph, mechanicOf(encounter, telegraph).push ?? 0, hero);
  return clampToRadius(moveAlong(hero, heading, length), ARENA.radius);
}

/** The end of a chain that this hero does not hold. Undefined if they hold neither. */
export function otherEndOf({ heroes }: RaidFrame, chain: Telegraph, { seat }: HeroFrame): Point | undefined {
  if (seat === chain.linked) return chain;
  return seat === chain.seat ? heroes.find((hero) => hero.seat === chain.linked) : undefined;
}

function goalsIn(frame: RaidFrame, telegraph: Telegraph, hero: HeroFrame): Goal[] {
  const mechanic = mechanicOf(frame.encounter, telegraph);
  const marker = markerOf(mechanic);
  const isIn = telegraphCovers(telegraph, hero);
  const goal = ({ x, y }: Point, isMet: boolean): Goal[] => [{ x, y, telegraph, isMet }];
  if (marker === "push") return isIn ? goal(landingOf(frame, telegraph, hero), true) : [];
  if (marker === "hide")
    return isIn
      ? hidingPlaces(frame, telegraph).flatMap((place) => goal(place, telegraphCovers(place.shelter, hero)))
      : [];
  if (marker.endsWith("chain")) {
    const other = otherEndOf(frame, telegraph, hero);
    return other ? goal(other, true) : [];
  }
  if (!mechanic.shape || !["gather", "tower", "enter", "strike"].includes(marker)) return [];
  // Of two heroes in a tower for one, only the later seat is sent on.
  const others = heroesIn(frame, telegraph).filter(({ seat }) => !isIn || seat < hero.seat);
  const isTaken = marker === "tower" && others.length >= headsWanted(frame, telegraph);
  return isTaken ? [] : goal(middleOf(telegraph, hero), isIn);
}

/** Where the mechanic that blasts first wants this hero: the place that they are in, or else the nearest. */
export function goalOf(frame: RaidFrame, hero: HeroFrame): Goal | undefined {
  return frame.telegraphs
    .filter((telegraph) => !telegraph.outcome && frame.tick < blastArrivalTick(telegraph, hero))
    .flatMap((telegraph) => goalsIn(frame, telegraph, hero))
    .sort(
      (one, other) =>
        one.telegraph.blastTick - other.telegraph.blastTick ||
        Number(other.isMet) - Number(one.isMet) ||
        distance(hero, one) - distance(hero, other),
    )[0];
}
