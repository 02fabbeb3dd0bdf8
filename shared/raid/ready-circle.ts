import { ARENA } from "../content/arena.ts";
import { distance, type Point } from "../math/geometry.ts";

export const isInReadyCircle = (hero: Point): boolean =>
  distance(hero, ARENA.readyCircle) <= ARENA.readyCircle.radius;
