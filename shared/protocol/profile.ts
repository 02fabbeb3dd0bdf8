import type { DifficultyName } from "../content/difficulties.ts";
import { GLOWS, type Glow, type HeroClass, type HeroLook } from "../content/looks.ts";

/** What others see of a player. */
export interface Appearance {
  name: string;
  look: HeroLook;
}

export interface Profile extends Appearance {
  level: number;
  xp: number;
  gold: number;
  /** Owned, free ones included. */
  glows: Glow[];
}

/** What a match gave to one player. It is made known only once it is in the database. */
export interface Reward {
  gold: number;
  xp: number;
  levelBefore: number;
  xpBefore: number;
  levelAfter: number;
  xpAfter: number;
  /** The party's place on its board if it has just set its best time, or else 0. */
  recordRank: number;
}

/** Times are compared within a board. */
export interface Board {
  difficulty: DifficultyName;
  partySize: number;
}

/** A party's best time. */
export interface RaidRecord extends Board {
  id: string;
  /** Equal times share a rank. */
  rank: number;
  ms: number;
  setAt: string;
  /** A hero who has since been deleted has no name. */
  heroes: { name: string | null; heroClass: HeroClass }[];
}

export interface TransferOffer {
  code: string;
  /** Not a date, since a phone's clock may be wrong. */
  expiresInMs: number;
}

/** What stands between a profile and a glow that it does not own. */
export function obstacleTo(
  glow: Glow,
  { level, gold }: Profile,
): "level-too-low" | "not-enough-gold" | undefined {
  if (level < GLOWS[glow].level) return "level-too-low";
  return gold < GLOWS[glow].price ? "not-enough-gold" : undefined;
}
