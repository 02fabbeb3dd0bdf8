import { ARENA } from "../content/arena.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { distance, FULL_TURN, HALF_TURN, moveAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { telegraphCovers, type Telegraph } from "./telegraph.ts";

const HEADINGS = Array.from({ length: 16 }, (_, index) => (index * FULL_TURN) / 16);
const STRIDE = metres(0.4);
const PRECISION = metres(0.05);
/** A run may cut this deep into the Yeti, since a hero slides along its body. */
const BODY_OVERLAP = metres(0.1);
const LONGEST_RUN = metres(8);
/** Between two ways out of about the same length, prefer the one that ends nearer the goal. */
const NEARNESS_WEIGHT = 0.3;

export interface EscapeRoute {
  heading: number;
  length: number;
}

/** A telegraph grown by `margin` on every side. */
export function expandTelegraph(telegraph: Telegraph, margin: number): Telegraph {
  if (telegraph.shape === "circle") return { ...telegraph, reach: telegraph.reach + margin };
  return {
    ...telegraph,
    ...moveAlong(telegraph, telegraph.heading + HALF_TURN, margin),
    reach: telegraph.reach + 2 * margin,
    spread: telegraph.spread + (telegraph.shape === "lane" ? margin : 0),
  };
}

export const isInAnyTelegraph = (point: Point, dangers: readonly Telegraph[]): boolean =>
  dangers.some((danger) => telegraphCovers(danger, point));

/** Where the danger ends, within the last stride. In whole strides, two ways out would take turns to look best. */
function edgeAlong(from: Point, heading: number, safeLength: number, dangers: readonly Telegraph[]): number {
  let edge = safeLength;
  for (let cut = STRIDE / 2; cut >= PRECISION; cut /= 2) {
    if (!isInAnyTelegraph(moveAlong(from, heading, edge - cut), dangers)) edge -= cut;
  }
  return edge;
}

/** The best straight run out of every danger, past neither the Yeti's body nor the plateau's edge. */
export function findEscapeRoute(
  from: Point,
  dangers: readonly Telegraph[],
  boss: Point,
  goal: Point,
): EscapeRoute | undefined {
  const closest = Math.min(YETI_STATS.bodyRadius, distance(from, boss)) - BODY_OVERLAP;
  const detour = NEARNESS_WEIGHT * distance(from, goal);
  let best: EscapeRoute | undefined;
  let bestCost = Infinity;
  // All headings grow a stride at a time, so that the first way out soon rules out the longer ones.
  let open = HEADINGS;
  for (let length = STRIDE; length <= LONGEST_RUN; length += STRIDE) {
    if (detour + (length - STRIDE) * (1 - NEARNESS_WEIGHT) >= bestCost) break;
    open = open.filter((heading) => {
      const spot = moveAlong(from, heading, length);
      if (distance(spot, ORIGIN) > ARENA.radius || distance(spot, boss) < closest) return false;
      if (isInAnyTelegraph(spot, dangers)) return true;
      if (length - STRIDE + NEARNESS_WEIGHT * (distance(spot, goal) - STRIDE) >= bestCost) return false;
      const edge = edgeAlong(from, heading, length, dangers);
      const cost = edge + NEARNESS_WEIGHT * distance(moveAlong(from, heading, edge), goal);
      if (cost < bestCost) [best, bestCost] = [{ heading, length: edge }, cost];
      return false;
    });
  }
  return best;
}
