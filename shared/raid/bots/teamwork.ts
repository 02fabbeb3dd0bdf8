// Where a bot stands for a mechanic that wants heroes somewhere. Every bot works out the same plan.

import { HERO_STATS } from "../../content/hero-stats.ts";
import { distance, distanceAlong, lerpPoint, moveAlong, nearestTo, type Point } from "../../math/geometry.ts";
import { clamp, metres } from "../../math/units.ts";
import { sheltersFrom } from "../ground.ts";
import { telegraphCovers, type Area, type Telegraph } from "../telegraph.ts";
import { goalAt, type Ally, type BotView, type GoalPosition } from "./view.ts";

const MARGIN = metres(0.6);
const TIGHT = metres(0.4);
/** From an obstacle's centre, which is where its shelter starts. */
const BEHIND_OBSTACLE = metres(2.2);

/** A place well within an area, as near to `from` as its shape allows. */
export function goalWithin(area: Area, from: Point, nearest = area.inner): GoalPosition {
  const { shape, heading, reach, inner, spread } = area;
  if (shape === "circle" && inner === 0) return goalAt(area, Math.max(TIGHT, reach - MARGIN - TIGHT));
  const ahead = shape === "lane" ? distanceAlong(area, heading, from) : distance(area, from);
  const length = clamp(ahead, Math.min(nearest + MARGIN, reach - MARGIN), reach - MARGIN);
  if (shape === "circle")
    return goalAt(lerpPoint(area, from, length / Math.max(1, distance(area, from))), TIGHT);
  return goalAt(
    moveAlong(area, heading, length),
    shape === "lane" ? Math.max(TIGHT, spread - MARGIN) : TIGHT,
  );
}

/** The marked hero walks to the others, unless the mark turns with them, and the others come to the mark. */
export function gatherGoal({ field, me }: BotView, mark: Telegraph): GoalPosition {
  if (mark.seat !== me.seat || !mark.follows)
    return goalWithin(mark, me, mark.shape === "lane" ? field.boss.radius : 0);
  const outside = field.standing.filter((ally) => ally.seat !== me.seat && !telegraphCovers(mark, ally));
  const isAlone = outside.length === field.standing.length - 1;
  return goalAt((isAlone && mark.follows === "place" && nearestTo(me, outside)) || me, MARGIN);
}

/** Each tower takes the heroes nearest to it. A person who is not in one is counted on last, since they may not come. */
export function towerGoal({ field, me }: BotView, towers: readonly Telegraph[]): GoalPosition | undefined {
  const cost = (ally: Ally, tower: Telegraph) =>
    distance(ally, tower) +
    (me.seat < 0 && ally.seat >= 0 && !telegraphCovers(tower, ally) ? metres(100) : 0);
  const options = towers.flatMap((tower) =>
    field.standing.map((ally) => ({ ally, tower, cost: cost(ally, tower) })),
  );
  const placed: typeof options = [];
  for (const option of options.sort((a, b) => a.cost - b.cost)) {
    const { ally, tower } = option;
    const isFull = placed.filter((other) => other.tower === tower).length >= Math.max(1, tower.needs);
    if (isFull || placed.some((other) => other.ally === ally)) continue;
    if (ally.seat === me.seat) return goalWithin(tower, me);
    placed.push(option);
  }
  return undefined;
}

export function shelterGoal({ field, me }: BotView, blast: Telegraph): GoalPosition | undefined {
  const spots = sheltersFrom(field, blast).map((shelter) =>
    moveAlong(shelter, shelter.heading, shelter.inner + BEHIND_OBSTACLE),
  );
  const spot = nearestTo(me, spots);
  return spot && goalAt(spot, TIGHT);
}

/** The other end of a chain that this bot is on: a partner, or the place that it is chained to. */
export function chainAnchor({ field, me }: BotView, chain: Telegraph): Point | undefined {
  if (chain.linked === me.seat) return chain;
  return chain.seat === me.seat ? field.standing.find(({ seat }) => seat === chain.linked) : undefined;
}

/** The nearest standing hero revives a fallen one. Among bots and people, that is the nearest bot. */
export function reviveGoal({ field, me }: BotView): GoalPosition | undefined {
  const body = nearestTo(me, field.fallen);
  if (!body) return undefined;
  const helpers = me.seat < 0 ? field.standing.filter(({ seat }) => seat < 0) : field.standing;
  return nearestTo(body, helpers)?.seat === me.seat ? goalAt(body, HERO_STATS.revive.radius / 2) : undefined;
}
