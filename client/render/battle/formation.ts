import type { Vector2Like } from "three";
import { inverseLerp, lerp } from "../primitives/maths.ts";
import { hexToRgb, type Rgb } from "../primitives/palette.ts";

/** The way that a team looks along x: the viewer's stands on the left, and looks right. */
export type TeamFacing = 1 | -1;

export interface SlotPosition {
  x: number;
  z: number;
}

const [OWN, FOE] = [hexToRgb("#38a4ff"), hexToRgb("#ff8a2b")];

const GIANT_RADIUS = 1.2;

export const teamColour = (facing: TeamFacing): Rgb => (facing === 1 ? OWN : FOE);

/** From 0 on a phone held sideways to 1 on one held upright. */
export const portraitFactor = ({ x, y }: Vector2Like): number => inverseLerp(x / y, 1.75, 0.6);

/**
 * Slots run from left to right, like their health bars, on a diagonal that recedes towards the foe so that no
 * fighter hides another. The taller the screen, the closer the diagonal is to a column.
 */
export function slotPosition(
  facing: TeamFacing,
  slot: number,
  slots: number,
  portrait: number,
  radius = 0,
): SlotPosition {
  // A giant stands further back, so that it does not hide its neighbour.
  const giving = slots > 1 ? (1 - portrait) * 0.9 * Math.max(0, radius - GIANT_RADIUS) : 0;
  const rank = -facing * (slot - (slots - 1) / 2);
  const middle = lerp(3.55 + 0.5 * slots, 2.3 + 0.2 * slots, portrait);
  return {
    x: -facing * (middle + giving + rank * lerp(2.85, 0.25, portrait ** 2)),
    z: rank * lerp(3, 6.9, Math.sqrt(portrait)) + (facing * portrait * 2.2) / slots,
  };
}
