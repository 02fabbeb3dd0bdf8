import { ARENA } from "../content/arena.ts";
import { YETI } from "../content/yeti.ts";
import { advance, distance, FULL_TURN, HALF_TURN, ORIGIN, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { covers, type Telegraph } from "./telegraph.ts";

const HEADINGS = Array.from({ length: 16 }, (_, index) => (index * FULL_TURN) / 16);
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
  const detour = NEARNESS_WEIGHT * distance(from, goal);
  let best: Escape | undefined;
  let bestCost = Infinity;
  // All headings grow a stride at a time, so that the first way out soon rules out the longer ones.
  let open = HEADINGS;
  for (let length = STRIDE; length <= LONGEST_RUN; length += STRIDE) {
    if (detour + length * (1 - NEARNESS_WEIGHT) >= bestCost) break;
    open = open.filter((heading) => {
      const spot = advance(from, heading, length);
      if (distance(spot, ORIGIN) > ARENA.radius || distance(spot, yeti) < closest) return false;
      if (isEndangered(spot, dangers)) return true;
      const cost = length + NEARNESS_WEIGHT * distance(spot, goal);
      if (cost < bestCost) [best, bestCost] = [{ heading, length }, cost];
      return false;
    });
  }
  return best;
}
