import type { ModelName } from "../models.ts";
import type { Affinity } from "./affinities.ts";
import type { StatusName } from "./statuses.ts";

export interface LocalisedText {
  en: string;
  fr: string;
}

export const BIOMES = ["polar", "mountain", "forest", "ruins", "volcano", "marsh", "ocean"] as const;
export type Biome = (typeof BIOMES)[number];

/** What natures and moves can raise or lower. Defence divides the damage taken. */
export const STATS = ["strength", "defence", "speed"] as const;
export type Stat = (typeof STATS)[number];

/** All in percent, but for the last two. */
export interface SpeciesTraits {
  resistance?: number;
  cancelChance?: number;
  /** Each attack is this much stronger than the last. */
  momentum?: number;
  /** How many times momentum compounds, at most. */
  momentumCap?: number;
  flyer?: boolean;
}

export interface Species {
  names: LocalisedText;
  model: ModelName;
  /** Recolours the model, as #rrggbb. */
  colour?: string;
  /** Resizes the model: 1 is its own size. It changes nothing in a fight. */
  size?: number;
  biome: Biome;
  affinity: Affinity;
  /** At level 1. Health and damage are both multiplied by the level, so a knockout takes as long at any. */
  stats: { health: number; strength: number; speed: number };
  traits: SpeciesTraits;
  /** In the order that they are learned. */
  learnset: { level: number; move: string }[];
}

export const MOVE_TARGETS = ["foe", "foes", "self", "ally", "allies"] as const;

export const BONUS_CONDITIONS = [
  "target-weak",
  "target-afflicted",
  "target-yet-to-act",
  "user-weak",
  "user-struck",
  "user-flying",
] as const;
export type BonusCondition = (typeof BONUS_CONDITIONS)[number];

export const PARAMETERLESS_EFFECTS = ["guard", "take-off", "cure", "interrupt", "dispel"] as const;

/** No effect is left to chance. `heal` is a share of the target's health; `drain` and `recoil`, of the harm done. */
export type MoveEffect =
  | { type: (typeof PARAMETERLESS_EFFECTS)[number] }
  | { type: "heal" | "drain" | "recoil"; percent: number }
  | { type: "status"; status: StatusName }
  | { type: "stage"; stat: Stat; by: number; onUser?: boolean };

export interface Move {
  names: LocalisedText;
  /** With none, it is neutral against everything. */
  affinity?: Affinity;
  /** An ally may be the user. */
  target: (typeof MOVE_TARGETS)[number];
  /** Percent of the user's base damage, for each hit. */
  power?: number;
  hits?: number;
  /** Multiplies the power by `percent` while the condition holds. */
  bonus?: { when: BonusCondition; percent: number };
  /** The higher goes first, whatever the speeds. */
  priority?: number;
  /** Turns to wait before it can be used again. */
  cooldown?: number;
  /** Announced on one turn, and dealt on the next. */
  windUp?: boolean;
  /** Misses whatever flies. */
  ground?: boolean;
  /** Goes through a guard. */
  pierces?: boolean;
  effects?: MoveEffect[];
}

export interface Nature {
  names: LocalisedText;
  raises?: Stat;
  lowers?: Stat;
}

export interface Bestiary {
  species: Record<string, Species>;
  moves: Record<string, Move>;
  natures: Record<string, Nature>;
}
