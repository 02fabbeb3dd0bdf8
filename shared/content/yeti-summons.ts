import { metres, metresPerSecond, secondsToTicks } from "../math/units.ts";
import {
  attackTiming,
  circleAttackShape,
  YETI_ATTACKS,
  type EnemyAttack,
  type YetiAttackKind,
} from "./yeti.ts";

/** What the Yeti summons. Each is also the name of its model. */
export type SummonedSpecies = "werewolf" | "assassin" | "griffin";
export type CreatureAttackKind = "maul" | "lunge" | "rake" | "dive";

export const CREATURE_ATTACKS: Readonly<Record<CreatureAttackKind, EnemyAttack>> = {
  maul: { shape: "cone", reach: metres(2.8), spread: 30, speed: 0, ...attackTiming(1.1, 1.2), power: 10 },
  /** The Assassin runs down its lane, as the Yeti does in a charge. */
  lunge: {
    shape: "lane",
    reach: metres(5.5),
    spread: metres(0.6),
    speed: metresPerSecond(24),
    ...attackTiming(1.1, 1.6),
    power: 8,
  },
  rake: { shape: "cone", reach: metres(3), spread: 24, speed: 0, ...attackTiming(1.1, 0.4), power: 8 },
  /** The Griffin comes down on its circle, as the Yeti does in a leap. */
  dive: { ...circleAttackShape(1.6), ...attackTiming(1.3, 0.8), power: 12 },
};

const LIGHTNING: EnemyAttack = { ...circleAttackShape(1.6), ...attackTiming(1.3, 0), power: 12 };

/** Anything that has a telegraph: the Yeti's attack, a creature's, or lightning. */
export type HazardKind = YetiAttackKind | CreatureAttackKind | "lightning";
export const HAZARD_ATTACKS: Readonly<Record<HazardKind, EnemyAttack>> = {
  ...YETI_ATTACKS,
  ...CREATURE_ATTACKS,
  lightning: LIGHTNING,
};
export const isYetiAttack = (kind: string): kind is YetiAttackKind => Object.hasOwn(YETI_ATTACKS, kind);

const SIMILAR_YETI_ATTACKS = {
  maul: "swipe",
  lunge: "charge",
  rake: "swipe",
  dive: "leap",
  lightning: "shards",
} as const;
/** The Yeti's attack that has the same shape, and is escaped in the same way. */
export const similarYetiAttack = (kind: HazardKind): YetiAttackKind =>
  isYetiAttack(kind) ? kind : SIMILAR_YETI_ATTACKS[kind];

export interface CreatureRules {
  /** At level 1, for each hero, if the whole pack were of its kind. */
  health: number;
  bodyRadius: number;
  speed: number;
  /** Its attack on the ground, begun once its target is within `range`. */
  attack: CreatureAttackKind;
  range: number;
  /** The least time spent chasing between two attacks. */
  restTicks: number;
}

export const CREATURE_RULES: Readonly<Record<SummonedSpecies, CreatureRules>> = {
  werewolf: {
    health: 110,
    bodyRadius: metres(0.7),
    speed: metresPerSecond(4.6),
    attack: "maul",
    range: metres(2.2),
    restTicks: secondsToTicks(1.5),
  },
  assassin: {
    health: 200,
    bodyRadius: metres(0.5),
    speed: metresPerSecond(5),
    attack: "lunge",
    range: metres(3),
    restTicks: secondsToTicks(1.5),
  },
  griffin: {
    health: 750,
    bodyRadius: metres(0.9),
    speed: metresPerSecond(4.4),
    attack: "rake",
    range: metres(2.4),
    restTicks: secondsToTicks(0.5),
  },
};

export const MAX_CREATURES = 6;

export const SUMMON_RULES = {
  /**
   * The Yeti summons as its health falls below each of these sixths, from the start of the second phase. On a timer,
   * a slow party would get more creatures, and be slower still.
   */
  belowSixths: [4, 3, 2, 1],
  /** They come in this order, over and over. Every other one flies, so that an elf's bonus is of use. */
  order: ["griffin", "werewolf", "griffin", "assassin"],
  /** How far from the Yeti they appear. */
  distance: metres(5),
} as const;

export const COMMON_CREATURE_RULES = {
  /** From its first appearance until it moves. */
  arrivalTicks: secondsToTicks(1.2),
  /** How long it stays in the frame once it is dead, or the fight is over. */
  fadeTicks: secondsToTicks(2),
  takeOffTicks: secondsToTicks(0.8),
  /** The least time between a take-off and its dive. */
  hoverTicks: secondsToTicks(9),
  /** The end of a dive's wind-up, in which the Griffin swoops. */
  swoopTicks: secondsToTicks(0.4),
  diveRange: metres(6),
  /** Headings a tick. */
  turnRate: 10,
  /** How near the edge of its body comes to its target: within the shortest blade's reach. */
  nearestGap: metres(1),
  /** More telegraphs than this would crowd a phone's screen. */
  attacksAtOnce: 3,
  /** How many times an Assassin's bonus compounds. */
  momentumCap: 3,
} as const;
