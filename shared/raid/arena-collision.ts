import { ARENA } from "../content/arena.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { clampToRadius, distance, pushOutOfCircle, type Point } from "../math/geometry.ts";
import { isDashing, type CollisionResolver } from "./hero-movement.ts";

/** The Yeti, while it is on the ground, blocks all but a dash. It never pushes a hero: that could not be predicted. */
export const arenaCollision =
  (boss: Point | undefined): CollisionResolver =>
  (body, wanted) => {
    const isBlocked = boss && !isDashing(body);
    const next = isBlocked
      ? pushOutOfCircle(wanted, boss, Math.min(YETI_STATS.bodyRadius, distance(body, boss)))
      : wanted;
    return clampToRadius(next, ARENA.radius);
  };
