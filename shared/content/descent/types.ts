import type { WeatherKind } from "../../weather/rules.ts";
import type { LocalisedText } from "../bestiary/types.ts";
import type { HeroClass } from "../looks.ts";

const ALLY_TRIGGERS = ["allyFinisher", "allyHurt", "allyFalls", "revive"] as const;
export const BOON_TRIGGERS = [
  "finisher",
  "backstab",
  "dash",
  "dodge",
  "perfect",
  "hurt",
  "break",
  "timer",
  "rune",
  ...ALLY_TRIGGERS,
] as const;
export type BoonTrigger = (typeof BOON_TRIGGERS)[number];

export const BOON_CONDITIONS = [
  "nearAlly",
  "burning",
  "shielded",
  "furious",
  "wounded",
  "onRune",
  "taunting",
] as const;
export type BoonCondition = (typeof BOON_CONDITIONS)[number];

/** These happen when their trigger does. The last three can go to somebody else. */
export const ATTACK_EFFECTS = ["bolt", "chain", "blast", "fire", "burn", "gauge"] as const;
export const GIFT_EFFECTS = ["shield", "heal", "fury"] as const;
/** These always hold, and have no trigger. */
export const PASSIVE_EFFECTS = ["power", "haste", "reach", "stride", "dashes", "recharge", "revive"] as const;
export const BOON_EFFECTS = [...ATTACK_EFFECTS, ...GIFT_EFFECTS, ...PASSIVE_EFFECTS] as const;
export type PassiveEffect = (typeof PASSIVE_EFFECTS)[number];
export type BoonEffect = (typeof BOON_EFFECTS)[number];

/** The ally who set it off, or else the nearest; every ally; or everybody on the hero's rune. */
export const BOON_RECEIVERS = ["ally", "allies", "rune"] as const;

export interface Boon {
  id: string;
  names: LocalisedText;
  /** Only this class is offered it. */
  heroClass?: HeroClass;
  when?: BoonTrigger;
  if?: BoonCondition;
  does: BoonEffect;
  /** In percent: of a plain blow for damage, and of full health for healing. A count for `dashes`. */
  amount?: number;
  to?: (typeof BOON_RECEIVERS)[number];
}

/** It does nothing for a hero who is alone. */
export const needsAlly = (boon: Boon): boolean =>
  ALLY_TRIGGERS.some((trigger) => trigger === boon.when) ||
  boon.if === "nearAlly" ||
  boon.does === "revive" ||
  boon.to === "ally" ||
  boon.to === "allies";

const MADE_TRUE_BY: Partial<Record<BoonCondition, readonly BoonEffect[]>> = {
  burning: ["fire", "burn"],
  shielded: ["shield"],
  furious: ["fury"],
};

/** It does nothing without another boon. */
export const needsPartner = (boon: Boon): boolean => !!boon.if && boon.if in MADE_TRUE_BY;

/** The first of a hero's boons that makes this one's condition true. */
export const partnerOf = (boon: Boon, owned: readonly Boon[]): Boon | undefined =>
  owned.find(({ does, to = "rune" }) => boon.if && to === "rune" && MADE_TRUE_BY[boon.if]?.includes(does));

export const HANDICAP_EFFECTS = [
  "bossHealth",
  "bossDamage",
  "lessHealing",
  "slowRevives",
  "slowGauge",
  "fewerOffers",
  "harder",
] as const;
export type HandicapEffect = (typeof HANDICAP_EFFECTS)[number];

export interface Handicap {
  id: string;
  names: LocalisedText;
  /** What it adds to a run's rung. */
  weight: number;
  does: HandicapEffect;
  /** In percent. `fewerOffers` and `harder` have none. */
  amount?: number;
}

export interface DescentContent {
  boons: readonly Boon[];
  handicaps: readonly Handicap[];
}

/** Of each kind, the built-in ones included. A replay holds them all. */
export const MAX_DESCENT_CONTENT = { boons: 200, handicaps: 24 } as const;

/** The weathers that a way down may have. */
export const WAY_WEATHERS = ["rain", "storm", "snow", "heatwave"] as const satisfies readonly WeatherKind[];
