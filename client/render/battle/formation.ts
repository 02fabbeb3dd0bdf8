import type { Vector2Like } from "three";
import { mix, ramp } from "../kit/maths.ts";
import { rgb, type Rgb } from "../kit/palette.ts";

/** The way that a team looks along x: the viewer's stands on the left, and looks right. */
export type Facing = 1 | -1;

export interface Post {
  x: number;
  z: number;
}

const [OWN, FOE] = [rgb("#38a4ff"), rgb("#ff8a2b")];

const GIANT_RADIUS = 1.2;

export const colourOf = (facing: Facing): Rgb => (facing === 1 ? OWN : FOE);

/** From 0 on a phone held sideways to 1 on one held upright. */
export const tallnessOf = ({ x, y }: Vector2Like): number => ramp(x / y, 1.75, 0.6);

/**
 * Slots run from left to right, like their health bars, on a slant that recedes towards the foe so that nobody hides
 * anybody. The taller the screen, the more the slant turns into a file.
 */
export function postOf(facing: Facing, slot: number, slots: number, tallness: number, radius = 0): Post {
  // A giant stands back, where the next in line covers a little of it, rather than it all of the last.
  const giving = slots > 1 ? (1 - tallness) * 0.9 * Math.max(0, radius - GIANT_RADIUS) : 0;
  const rank = -facing * (slot - (slots - 1) / 2);
  const middle = mix(3.55 + 0.5 * slots, 2.3 + 0.2 * slots, tallness);
  return {
    x: -facing * (middle + giving + rank * mix(2.85, 0.25, tallness ** 2)),
    z: rank * mix(3, 6.9, Math.sqrt(tallness)) + (facing * tallness * 2.2) / slots,
  };
}
