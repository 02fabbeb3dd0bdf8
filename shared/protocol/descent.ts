import type { Boon, Handicap } from "../content/descent/types.ts";
import type { HeroClass } from "../content/looks.ts";
import type { RunProgress } from "../descent/state.ts";
import type { BossLabel } from "../view/run-view.ts";

/** What a party sets out on. A daily takes no handicap. */
export interface RunChoice {
  daily: boolean;
  /** Ids. */
  handicaps: string[];
}

export const DAILY_RUN: RunChoice = { daily: true, handicaps: [] };

/** A run as it stood when its last boss fell. */
export interface RunCheckpoint {
  /** Also its replay's. */
  id: string;
  progress: RunProgress;
  tick: number;
}

/** A party's best run of one day. */
export interface DailyRow {
  /** Equal runs share a rank. */
  rank: number;
  partySize: number;
  /** How many bosses it beat, and the percent that it took from the next. */
  depth: number;
  share: number;
  /** Of fighting. */
  ms: number;
  /** Null if none is stored. */
  replayId: string | null;
  /** A hero who has since been deleted has no name. */
  heroes: { name: string | null; heroClass: HeroClass }[];
}

/** The answer to `GET /api/daily`. */
export interface Daily {
  day: string;
  dayBefore: string;
  /** Ids. The first is fought first, and a vote orders the others. */
  bosses: string[];
  labels: BossLabel[];
  twist?: Boon;
  /** Until the next day's. Not a date, since a phone's clock may be wrong. */
  endsInMs: number;
  /** The first row of each of the day before's boards. */
  winners: DailyRow[];
  /** Those that a run other than the daily can take on. */
  handicaps: readonly Handicap[];
}

/** The answer to `GET /api/daily/board`. */
export interface DailyBoard {
  day: string;
  rows: DailyRow[];
}
