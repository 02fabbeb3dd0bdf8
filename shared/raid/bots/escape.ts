import { ARENA } from "../../content/arena.ts";
import {
  distance,
  FULL_TURN,
  HALF_TURN,
  headingTo,
  moveAlong,
  ORIGIN,
  turnBetween,
  wrapHeading,
  type Point,
} from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import { telegraphCovers, type Area } from "../telegraph.ts";
import type { Blocker } from "../ground.ts";

const HEADINGS = Array.from({ length: 16 }, (_, index) => (index * FULL_TURN) / 16);
const STRIDE = metres(0.4);
const PRECISION = metres(0.05);
/** A run may cut this deep into a body, since a hero slides along it. */
const BODY_OVERLAP = metres(0.1);
const LONGEST_RUN = metres(12);
/** Between two ways out of about the same length, prefer the one that ends nearer the goal. */
const NEARNESS_WEIGHT = 0.3;
/** How far (as headings) a walk turns aside for something in its way. */
const DETOURS = [0, 20, -20, 40, -40, 60, -60];

/** Somewhere not to be in `wait` ticks. */
export interface Danger {
  area: Area;
  wait: number;
}

export interface EscapeRoute {
  heading: number;
  length: number;
}

/** An area grown by `margin` on every side. */
export function expandArea({ shape, x, y, heading, reach, inner, spread }: Area, margin: number): Area {
  if (shape === "circle" || shape === "ring")
    return { shape, x, y, heading, reach: reach + margin, inner: Math.max(0, inner - margin), spread };
  const back = moveAlong({ x, y }, heading + HALF_TURN, margin);
  return {
    shape,
    x: back.x,
    y: back.y,
    heading,
    reach: reach + 2 * margin,
    inner,
    spread: spread + (shape === "lane" ? margin : 0),
  };
}

export const circleAround = ({ x, y }: Point, reach: number, inner = 0): Area => ({
  shape: "circle",
  x,
  y,
  heading: 0,
  reach,
  inner,
  spread: 0,
});

export const isInDanger = (point: Point, dangers: readonly Danger[]): boolean =>
  dangers.some(({ area }) => telegraphCovers(area, point));

const isBlocked = (from: Point, spot: Point, blockers: readonly Blocker[]): boolean =>
  blockers.some((body) => distance(spot, body) < Math.min(body.reach, distance(from, body)) - BODY_OVERLAP);

/** Where the danger ends, within the last stride. In whole strides, two ways out would take turns to look best. */
function edgeAlong(from: Point, heading: number, safeLength: number, dangers: readonly Danger[]): number {
  let edge = safeLength;
  for (let cut = STRIDE / 2; cut >= PRECISION; cut /= 2) {
    if (!isInDanger(moveAlong(from, heading, edge - cut), dangers)) edge -= cut;
  }
  return edge;
}

/** The best straight run out of every danger, past neither a body nor the arena's edge. */
export function findEscapeRoute(
  from: Point,
  dangers: readonly Danger[],
  blockers: readonly Blocker[],
  goal: Point,
): EscapeRoute | undefined {
  const detour = NEARNESS_WEIGHT * distance(from, goal);
  let best: EscapeRoute | undefined;
  let bestCost = Infinity;
  // All headings grow a stride at a time, so that the first way out soon rules out the longer ones.
  let open = HEADINGS;
  for (let length = STRIDE; length <= LONGEST_RUN && open.length > 0; length += STRIDE) {
    if (detour + (length - STRIDE) * (1 - NEARNESS_WEIGHT) >= bestCost) break;
    open = open.filter((heading) => {
      const spot = moveAlong(from, heading, length);
      if (distance(spot, ORIGIN) > ARENA.radius || isBlocked(from, spot, blockers)) return false;
      if (isInDanger(spot, dangers)) return true;
      if (length - STRIDE + NEARNESS_WEIGHT * (distance(spot, goal) - STRIDE) >= bestCost) return false;
      const edge = edgeAlong(from, heading, length, dangers);
      const cost = edge + NEARNESS_WEIGHT * distance(moveAlong(from, heading, edge), goal);
      if (cost < bestCost) [best, bestCost] = [{ heading, length: edge }, cost];
      return false;
    });
  }
  return best;
}

/** The heading nearest to the goal's on which a step of `length` meets nothing. Undefined if there is none. */
export function headingAround(
  from: Point,
  goal: Point,
  length: number,
  dangers: readonly Danger[],
  blockers: readonly Blocker[],
): number | undefined {
  const direct = headingTo(from, goal);
  // Skirting a danger that covers the goal would only be pacing to and fro.
  const detours = isInDanger(goal, dangers) ? [0] : DETOURS;
  const [body] = blockers.filter((each) => distance(from, each) < each.reach + length);
  const side = body && turnBetween(direct, headingTo(from, body)) > 0 ? -1 : 1;
  for (const turn of detours) {
    const heading = wrapHeading(direct + side * turn);
    const spot = moveAlong(from, heading, length);
    if (!isInDanger(spot, dangers) && !isBlocked(from, spot, blockers)) return heading;
  }
  return undefined;
}
