import { clamp, metres, secondsToTicks } from "../math/units.ts";

export const FROST_RULES = {
  /** The meter stays empty this long after a hero was last warm, so it never fills for one who is fighting. */
  graceTicks: secondsToTicks(6),
  fillTicks: secondsToTicks(18),
  /** A fire, or a milder sky, empties the meter this many times faster than the cold fills it. */
  thawRate: 6,
  /** How near a brazier warms. */
  fireReach: metres(3.5),
} as const;

const FULL = FROST_RULES.graceTicks + FROST_RULES.fillTicks;
/** Coarse, so that a filling meter costs few bytes. */
const METER_STEPS = 20;

/** `chill` counts ticks in the cold. A landed hit sets it back to 0. */
export const stepChill = (chill: number, isCold: boolean): number =>
  clamp(chill + (isCold ? 1 : -FROST_RULES.thawRate), 0, FULL);

export const isFrozen = (chill: number): boolean => chill >= FULL;

/** From 0 to 100. */
export const frostPercent = (chill: number): number =>
  Math.floor((METER_STEPS * Math.max(0, chill - FROST_RULES.graceTicks)) / FROST_RULES.fillTicks) *
  (100 / METER_STEPS);
