import { ARENA } from "../content/arena.ts";
import { distance, type Point } from "../math/geometry.ts";
import type { HeroFrame } from "../view/raid-frame.ts";

export const isInReadyCircle = (hero: Point): boolean =>
  distance(hero, ARENA.readyCircle) <= ARENA.readyCircle.radius;

/** How many of the people whom the circle waits for are in it. */
export function readyCount(heroes: readonly HeroFrame[]): { ready: number; awaited: number } {
  const awaited = heroes.filter(({ bot, absent, idle }) => !bot && !absent && !idle);
  return { ready: awaited.filter(isInReadyCircle).length, awaited: awaited.length };
}
