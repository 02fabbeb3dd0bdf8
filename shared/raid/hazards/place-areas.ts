import { ARENA } from "../../content/arena.ts";
import type { Mechanic, RaidEncounter } from "../../content/bosses/types.ts";
import {
  clampToRadius,
  degreesToHeading,
  distance,
  distanceAlong,
  FULL_TURN,
  headingTo,
  moveAlong,
  ORIGIN,
  wrapHeading,
  type Point,
} from "../../math/geometry.ts";
import { metres, clamp } from "../../math/units.ts";
import { roamRadiusOf, roomForEnemy } from "../arena-collision.ts";
import { targetableHeroes } from "../chase.ts";
import { byPartySize } from "../mechanic.ts";
import type { RaidEnemy, RaidHero, RaidState } from "../state.ts";
import type { Area } from "../telegraph.ts";

/** From anywhere in the arena, this reaches all of it. */
export const WHOLE_ARENA = 2 * ARENA.radius + metres(1);
const RING_HALF_WIDTH = metres(0.35);
/** A charge that the arena's edge would cut to fewer of the attacker's radii turns towards the centre. */
const SHORTEST_CHARGE = 3;

/** How far a body can run along `heading` before it is `range` from the centre. */
function distanceToArenaEdge(from: Point, heading: number, range: number): number {
  const toCentre = distanceAlong(from, heading, ORIGIN);
  const offCentre = distance(from, ORIGIN);
  const slack = toCentre * toCentre + range * range - offCentre * offCentre;
  return Math.max(0, Math.floor(toCentre + Math.sqrt(Math.max(0, slack))));
}

function sizeOf(
  { shape, speed, repeat }: Mechanic,
  copy: number,
): Pick<Area, "shape" | "reach" | "inner" | "spread"> {
  if (shape && "length" in shape)
    return { shape: "lane", reach: metres(shape.length), inner: 0, spread: metres(shape.width / 2) };
  const grow = metres(repeat?.grow ?? 0);
  const reach = shape ? clamp(metres(shape.radius) + copy * grow, 1, 2 * WHOLE_ARENA) : WHOLE_ARENA;
  const inner = grow && copy > 0 ? Math.max(0, reach - Math.abs(grow)) : metres(shape?.inner ?? 0);
  if (shape?.angle) return { shape: "cone", reach, inner, spread: degreesToHeading(shape.angle / 2) };
  return { shape: speed ? "ring" : "circle", reach, inner, spread: speed ? RING_HALF_WIDTH : 0 };
}

/** An area that must be stood in or behind, or landed on, is kept within the arena. */
function keptInReach(
  encounter: RaidEncounter,
  area: Area,
  { travel, judge, lingers, at }: Mechanic,
  attacker: RaidEnemy,
): Area {
  const roam = roamRadiusOf(attacker);
  if (travel !== undefined && area.shape === "lane") {
    const room = (heading: number) => distanceToArenaEdge(area, heading, roam);
    const heading =
      room(area.heading) < SHORTEST_CHARGE * attacker.radius ? headingTo(area, ORIGIN) : area.heading;
    return { ...area, heading, reach: Math.min(area.reach, room(heading)) };
  }
  if (travel !== undefined) return { ...area, ...roomForEnemy(encounter, attacker, area) };
  const isVisited = judge === "count" || judge === "outside" || lingers?.solid;
  if (!isVisited || area.shape !== "circle" || at === "hero") return area;
  return { ...area, ...clampToRadius(area, Math.max(0, ARENA.radius - 2 * area.reach)) };
}

/** The copies of one hero's area, in the order that they appear. `randomHeading` is the same for all of a cast. */
export function placeAreas(
  state: RaidState,
  mechanic: Mechanic,
  attacker: RaidEnemy,
  hero: RaidHero,
  randomHeading: number,
): Area[] {
  const { at = "self", aim = "hero", turn = 0, offset = 0, scatter, repeat } = mechanic;
  const heroes = targetableHeroes(state);
  const count = byPartySize(repeat?.count ?? 1, heroes.length);
  const origin = at === "self" ? attacker : at === "hero" ? hero : { x: metres(at.x), y: metres(at.y) };
  const atHero = headingTo(at === "hero" ? attacker : origin, hero);
  const first = aim === "hero" ? atHero : aim === "random" ? randomHeading : degreesToHeading(aim);

  return Array.from({ length: count }, (_, copy) => {
    const size = sizeOf(mechanic, copy);
    const heading = wrapHeading(first + degreesToHeading(turn + (copy * (repeat?.arc ?? 0)) / count));
    // No farther out than the wire can say.
    let place = clampToRadius(
      moveAlong(origin, heading, metres(offset + copy * (repeat?.move ?? 0))),
      WHOLE_ARENA,
    );
    if (scatter) {
      const { random } = state;
      const away = random.between(Math.min(2 * size.reach, metres(scatter)), metres(scatter));
      place = clampToRadius(
        moveAlong(random.pick(heroes) ?? hero, random.below(FULL_TURN), away),
        ARENA.radius,
      );
    }
    return keptInReach(state.setup.encounter, { ...place, heading, ...size }, mechanic, attacker);
  });
}
