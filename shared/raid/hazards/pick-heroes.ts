import type { Mechanic } from "../../content/bosses/types.ts";
import { distance, type Point } from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import { targetableHeroes } from "../chase.ts";
import { byPartySize } from "../mechanic.ts";
import type { RaidHero, RaidState } from "../state.ts";

/** The hero whom an area is meant for, and the other end of its chain. */
export type Subject = readonly [hero: RaidHero, linked?: RaidHero];

const byDistanceFrom = (point: Point, heroes: readonly RaidHero[]): RaidHero[] =>
  [...heroes].sort((a, b) => distance(a, point) - distance(b, point));

/** The two who are nearest to each other pair up first. An odd one out has no partner. */
function pairs(heroes: readonly RaidHero[], count: number): Subject[] {
  if (count === 0) return [];
  const [nearest] = heroes
    .flatMap((hero, index) => heroes.slice(index + 1).map((other) => [hero, other] as const))
    .sort((a, b) => distance(...a) - distance(...b));
  if (!nearest) return heroes.map((hero) => [hero]);
  return [
    nearest,
    ...pairs(
      heroes.filter((hero) => !nearest.includes(hero)),
      count - 1,
    ),
  ];
}

/** The heroes whom a mechanic is aimed at. */
export function pickHeroes(
  state: RaidState,
  mechanic: Mechanic,
  attacker: Point,
  target: RaidHero,
): Subject[] {
  const { heroes: { pick = "target", count: wanted = 1 } = {}, at, shape } = mechanic;
  const heroes = targetableHeroes(state);
  const count = byPartySize(wanted, heroes.length);
  if (pick === "pairs") return pairs(heroes, count);
  if (pick === "nearest" || pick === "farthest") {
    const ordered = byDistanceFrom(attacker, heroes);
    return (pick === "nearest" ? ordered : ordered.reverse()).slice(0, count).map((hero) => [hero]);
  }

  const picked = (pick === "target" ? [target] : heroes.filter(({ look }) => look.heroClass === pick)).slice(
    0,
    count,
  );
  if (count >= heroes.length) picked.push(...heroes.filter((hero) => !picked.includes(hero)));
  // Circles piled on one spot would only be harder to read. Those that follow their heroes will part.
  const gap = at === "hero" && !mechanic.follows && shape && "radius" in shape ? metres(shape.radius) : -1;
  while (picked.length < Math.min(count, heroes.length)) {
    const next = state.random.pick(
      heroes.filter((hero) => picked.every((other) => other !== hero && distance(hero, other) > gap)),
    );
    if (!next) break;
    picked.push(next);
  }
  return picked.slice(0, count).map((hero) => [hero]);
}
