import { metres, secondsToTicks } from "../math/units.ts";

/** What a boon's words mean. */
export const BOON_RULES = {
  timerTicks: secondsToTicks(8),
  /** How near an ally must be to count as near. */
  allyRange: metres(4),
  woundedBelowPercent: 50,
  boltRange: metres(12),
  chainTargets: 4,
  blastRadius: metres(3.5),
  fire: { radius: metres(2.4), ticks: secondsToTicks(4), perHero: 2 },
  burn: { ticks: secondsToTicks(3), pulseTicks: secondsToTicks(1) },
  furyTicks: secondsToTicks(5),
  shield: { takesPercent: 50, rechargeTicks: secondsToTicks(12) },
} as const;

/** No set of boons, a host's included, gets past these. So every blow hurts, and every fight ends. */
export const BOON_LIMITS = {
  perHero: 7,
  /** Between two firings of one boon. */
  gapTicks: secondsToTicks(0.4),
  /** In percent, all boons together. */
  power: 200,
  haste: 50,
  reach: 100,
  revive: 300,
  /** What boons can heal of one hero in one fight, in percent of their full health. */
  healing: 100,
  dashes: 3,
  /** A dash takes at least this many times as long to come back as it is safe for. */
  rechargeToSafety: 3,
} as const;
