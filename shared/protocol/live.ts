import type { LocalisedText } from "../content/bestiary/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroClass } from "../content/looks.ts";
import type { DuelFormatName } from "../duel/formats.ts";
import type { RaidStage } from "../view/raid-frame.ts";

export interface LiveRaid {
  kind: "raid";
  boss: string;
  bossNames: LocalisedText;
  difficulty: DifficultyName;
  stage: RaidStage;
  /** From 0. */
  phase: number;
  /** What is left of the boss's health, whichever boss it is, from 0 to 100. */
  yetiPercent: number;
  /** Only in a Descent: how many bosses were beaten before this one. */
  depth?: number;
  players: { name: string; heroClass: HeroClass; fallen: boolean }[];
}

export interface LiveDuel {
  kind: "duel";
  format: DuelFormatName;
  ranked: boolean;
  turn: number;
  /** `standing` of their `party` can still fight. */
  players: { name: string; heroClass: HeroClass; rating?: number; standing: number; party: number }[];
}

export type LiveMatch = (LiveRaid | LiveDuel) & {
  /** For `/watch/CODE`. A raid's is its code, since anyone may take a seat in it. A duel's is its watch key. */
  code: string;
  spectators: number;
};

/** The answer to `GET /api/live`: public matches, those being fought first, then by audience and size. */
export interface LiveList {
  matches: LiveMatch[];
}

/** All that a spectator can say. */
export const CHEERS = ["clap", "fire", "heart", "gasp"] as const;
export type Cheer = (typeof CHEERS)[number];

/** Cheers are summed and sent this often at most, so a large audience costs a player no more than a small one. */
export const CHEER_BATCH_MS = 500;
