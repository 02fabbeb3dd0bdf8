import { distance, type Point } from "../../../shared/math/geometry.ts";
import { clamp, metres } from "../../../shared/math/units.ts";

/** About half of the screen's width. */
const FULL_PAN_AT = metres(9);
/** Less than fully to one side, which is unpleasant in headphones. */
const WIDEST_PAN = 0.75;
const HALF_GAIN_AT = metres(16);

/** How something at `source` is heard from `listener`. */
export function gainAndPanAt(listener: Point, source: Point, gain = 1): { gain: number; pan: number } {
  return {
    gain: gain / (1 + (distance(listener, source) / HALF_GAIN_AT) ** 2),
    pan: WIDEST_PAN * clamp((source.x - listener.x) / FULL_PAN_AT, -1, 1),
  };
}
