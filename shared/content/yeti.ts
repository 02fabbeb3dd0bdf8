import { metres, metresPerSecond, secondsToTicks } from "../math/units.ts";

export type YetiAttackKind = "swipe" | "spell" | "leap" | "charge" | "shards" | "ring" | "mark";
export type AttackShape = "circle" | "cone" | "lane" | "ring";

export interface EnemyAttack {
  shape: AttackShape;
  /** A radius, or the greatest length of a lane. */
  reach: number;
  /** Half of a cone's angle (as a heading), of a lane's width, or of a ring's band. */
  spread: number;
  /** How fast the blow travels out from its origin, in millimetres a tick. 0 hits everywhere at once. */
  speed: number;
  /** From the telegraph's appearance to the blow. */
  windupTicks: number;
  /** How long the attacker stands still afterwards. */
  recoveryTicks: number;
  /** Percent of the attacker's base damage. On Normal, that is also percent of a warrior's health. */
  power: number;
}

/** No attack hits a player who has seen its telegraph for less than this. */
export const MIN_WARNING_TICKS = secondsToTicks(0.9);

export const circleAttackShape = (radius: number) =>
  ({ shape: "circle", reach: metres(radius), spread: 0, speed: 0 }) as const;
export const attackTiming = (windup: number, recovery: number) => ({
  windupTicks: secondsToTicks(windup),
  recoveryTicks: secondsToTicks(recovery),
});

export const YETI_ATTACKS: Readonly<Record<YetiAttackKind, EnemyAttack>> = {
  swipe: { shape: "cone", reach: metres(5), spread: 38, speed: 0, ...attackTiming(1.2, 0.9), power: 15 },
  spell: { ...circleAttackShape(3), ...attackTiming(1.7, 1.2), power: 28 },
  leap: { ...circleAttackShape(3.2), ...attackTiming(1.8, 1.5), power: 22 },
  charge: {
    shape: "lane",
    reach: metres(18),
    spread: metres(1.8),
    speed: metresPerSecond(20),
    ...attackTiming(1.4, 1.8),
    power: 25,
  },
  shards: { ...circleAttackShape(1.5), ...attackTiming(1.3, 0.9), power: 12 },
  ring: {
    shape: "ring",
    reach: metres(13),
    spread: metres(0.35),
    speed: metresPerSecond(7),
    ...attackTiming(1.8, 0.5),
    power: 22,
  },
  mark: { ...circleAttackShape(2.6), ...attackTiming(3, 1), power: 60 },
};

export interface YetiPhase {
  /** The phase begins when health falls below this many thirds. */
  belowThirds: number;
  /** Cast in this order, over and over. Between two casts the Yeti chases, and swipes or leaps. */
  casts: readonly YetiAttackKind[];
  ticksBetweenCasts: number;
  /** The least time spent chasing between two attacks. */
  restTicks: number;
  speed: number;
}

export const YETI_PHASES: readonly [YetiPhase, ...YetiPhase[]] = [
  {
    belowThirds: 3,
    casts: ["spell"],
    ticksBetweenCasts: secondsToTicks(5),
    restTicks: secondsToTicks(1.3),
    speed: metresPerSecond(2.2),
  },
  {
    belowThirds: 2,
    casts: ["charge", "shards", "spell"],
    ticksBetweenCasts: secondsToTicks(3.5),
    restTicks: secondsToTicks(1),
    speed: metresPerSecond(2.5),
  },
  {
    belowThirds: 1,
    casts: ["ring", "mark", "spell", "charge", "ring", "shards"],
    ticksBetweenCasts: secondsToTicks(2.5),
    restTicks: secondsToTicks(0.7),
    speed: metresPerSecond(3),
  },
];

export const YETI_STATS = {
  /** At level 1, for one hero. */
  health: 3200,
  /** A round 100 in snow or a storm, which both make it stronger. */
  strength: 91,
  height: metres(5.4),
  /** Heroes cannot walk closer than this to its centre. */
  bodyRadius: metres(2),
  /** It stops this far from its target, whose blade still reaches it. */
  stopsAt: metres(3),
  /** It swipes at a target nearer than the first, and leaps at one farther than the second. */
  swipeRange: metres(4.2),
  leapRange: metres(7),
  leapAirTicks: secondsToTicks(0.8),
  /** Headings a tick. */
  turnRate: 5,
  roarTicks: secondsToTicks(2.2),
  /** Its creatures appear at the end of the wind-up. */
  call: attackTiming(1.2, 2.2),
  /** When two or more heroes share a marked circle, it is staggered, and takes more damage. */
  stagger: { ticks: secondsToTicks(3), damagePercent: 150 },
  /** The spell opens up to one circle for every this many heroes. */
  heroesPerSpell: 2,
  /** One shard falls on each hero, then this many more around them. */
  shards: { strays: 7, scatter: metres(5), everyTicks: 4 },
} as const;
