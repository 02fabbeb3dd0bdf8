import { ARENA } from "../content/arena.ts";
import { YETI } from "../content/yeti.ts";
import { distance, keptClearOf, keptWithin, type Point } from "../math/geometry.ts";
import { isDashing, type Terrain } from "./hero-body.ts";

/** The Yeti, while it is on the ground, blocks all but a dash. It never shoves: a shove could not be predicted. */
export const plateauAround =
  (yeti: Point | undefined): Terrain =>
  (body, wanted) => {
    const isBlocked = yeti && !isDashing(body);
    const next = isBlocked
      ? keptClearOf(wanted, yeti, Math.min(YETI.bodyRadius, distance(body, yeti)))
      : wanted;
    return keptWithin(next, ARENA.radius);
  };
