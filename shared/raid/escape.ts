import { ARENA } from "../content/arena.ts";
import { YETI } from "../content/yeti.ts";
import { advance, distance, FULL_TURN, HALF_TURN, ORIGIN, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { covers, type Telegraph } from "./telegraph.ts";

const HEADINGS_TRIED = 16;
const STRIDE = metres(0.4);
const LONGEST_RUN = metres(8);
/** Between two ways out of about the same length, prefer the one that ends nearer the goal. */
const NEARNESS_WEIGHT = 0.3;

export interface Escape {
  heading: number;
  length: number;
}

/** A telegraph grown by `margin` on every side. */
export function widened(telegraph: Telegraph, margin: number): Telegraph {
  if (telegraph.shape === "circle") return { ...telegraph, reach: telegraph.reach + margin };
  return {
    ...telegraph,
    ...advance(telegraph, telegraph.heading + HALF_TURN, margin),
    reach: telegraph.reach + 2 * margin,
    spread: telegraph.spread + (telegraph.shape === "lane" ? margin : 0),
  };
}

export const isEndangered = (point: Point, dangers: readonly Telegraph[]): boolean =>
  dangers.some((danger) => covers(danger, point));

/** The best straight run out of every danger, past neither the Yeti's body nor the plateau's edge. */
export function findEscape(
  from: Point,
  dangers: readonly Telegraph[],
  yeti: Point,
  goal: Point,
): Escape | undefined {
  const closest = Math.min(YETI.bodyRadius, distance(from, yeti)) - STRIDE;
  let best: Escape | undefined;
  let bestCost = Infinity;
  for (let heading = 0; heading < FULL_TURN; heading += FULL_TURN / HEADINGS_TRIED) {
    for (let length = STRIDE; length <= Math.min(LONGEST_RUN, bestCost); length += STRIDE) {
      const spot = advance(from, heading, length);
      if (distance(spot, ORIGIN) > ARENA.radius || distance(spot, yeti) < closest) break;
      if (isEndangered(spot, dangers)) continue;
      const cost = length + NEARNESS_WEIGHT * distance(spot, goal);
      if (cost < bestCost) [best, bestCost] = [{ heading, length }, cost];
      break;
    }
  }
  return best;
}
