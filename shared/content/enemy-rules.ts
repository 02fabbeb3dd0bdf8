import { metres, secondsToTicks } from "../math/units.ts";

/** No attack hits a player who has seen where it will land for less than this. */
export const MIN_WARNING_TICKS = secondsToTicks(0.9);

export const MAX_CREATURES = 6;
/** No more areas are placed while this many are on the ground or due. */
export const MAX_HAZARDS = 64;

/** What all bosses have in common. */
export const BOSS_RULES = {
  /** Headings a tick. */
  turnRate: 5,
  roarTicks: secondsToTicks(2.2),
  /** How far from it its creatures appear. */
  summonDistance: metres(5),
  /** While it is staggered, it takes this percent of the damage. */
  staggeredTakes: 150,
  /** Percent of the break gauge for one perfect dodge, by party size. A larger party makes more of them. */
  perfectDodgeGauge: [20, 12, 9, 7, 6, 5, 4.5, 4],
  /** How long a full break gauge staggers it, and how long an attack that is cut short does. */
  breakTicks: secondsToTicks(5),
  interruptedTicks: secondsToTicks(1.5),
} as const;

/** How near the edge of an enemy's body comes to its target: within the shortest blade's reach. */
export const NEAREST_GAP = metres(1);

export const COMMON_CREATURE_RULES = {
  /** From its first appearance until it moves. */
  arrivalTicks: secondsToTicks(1.2),
  /** How long it stays in the frame once it is dead, or the fight is over. */
  fadeTicks: secondsToTicks(2),
  takeOffTicks: secondsToTicks(0.8),
  /** The least time between a take-off and its dive. */
  hoverTicks: secondsToTicks(9),
  /** How long a flyer that is killed takes to reach the ground. */
  fallTicks: secondsToTicks(0.4),
  diveRange: metres(6),
  /** Headings a tick. */
  turnRate: 10,
  /** More telegraphs than this would crowd a phone's screen. */
  attacksAtOnce: 3,
  /** How many times a species' momentum compounds. */
  momentumCap: 3,
} as const;
