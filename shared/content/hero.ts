import { metres, metresPerSecond, seconds } from "../math/units.ts";

export interface Swing {
  ticks: number;
  /** The tick of the swing on which the blade connects. */
  strikeTick: number;
  /** Percent of the hero's base damage. */
  power: number;
}

/** The three-hit combo, chained while the button is held. */
export const COMBO: readonly Swing[] = [
  { ticks: 11, strikeTick: 4, power: 100 },
  { ticks: 11, strikeTick: 4, power: 110 },
  { ticks: 17, strikeTick: 8, power: 190 },
];

export const HERO = {
  strength: 10,
  healthPerLevel: 100,
  height: metres(1.8),
  speed: metresPerSecond(5.6),
  swingingSpeedPercent: 70,
  /** From the hero's centre to the edge of an enemy's body. */
  reach: metres(2),
  /** All three counted from the press. */
  dash: { speed: metresPerSecond(16), ticks: 7, invulnerableTicks: 10, cooldownTicks: seconds(1.6) },
  /** A second revive gives half of that health, a third a third: a party cannot win on revives alone. */
  revive: { radius: metres(1.8), ticks: seconds(3), healthPercent: 40, shieldTicks: seconds(2) },
  /** Every standing hero recovers this much when a new phase begins. */
  secondWindPercent: 30,
} as const;
