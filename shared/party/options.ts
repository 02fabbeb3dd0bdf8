import { BOT_NAMES } from "../content/name-generator.ts";
import type { TeamChoice } from "../duel/formats.ts";

export const ACTIVITIES = ["raid", "descent", "duels", "tournament", "brawl"] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Eight of the party fight, and the rest take turns on the bench. */
export const hasLineup = (activity: Activity): activity is "raid" | "descent" =>
  activity === "raid" || activity === "descent";

export const PARTY_SIZE = {
  /** At one time, besides spectators. */
  attending: 24,
  /** With those of past evenings. Beyond this, whoever has been gone longest is forgotten. */
  remembered: 64,
  waiting: 8,
} as const;

export const TOURNAMENT_SIZE = { fewest: 3, most: 16 } as const;
export const TOURNAMENT_FORMATS = ["knockout", "league"] as const;
export const TEMPOS = ["quick", "normal"] as const;

export interface TournamentOptions {
  /** Single elimination, or round robin. */
  format: (typeof TOURNAMENT_FORMATS)[number];
  teams: TeamChoice;
  tempo: (typeof TEMPOS)[number];
  /** Bots take a knockout's byes, and fill a league up to four. */
  bots: boolean;
}

export const DEFAULT_TOURNAMENT: TournamentOptions = {
  format: "knockout",
  teams: "random",
  tempo: "quick",
  bots: false,
};

export const PARTY_TIMING = {
  /** To vote on what to play. */
  pollMs: 20_000,
  /** From "You're next" to being seated. */
  callMs: 6000,
  /** From "You're next" to losing by not coming. */
  noShowMs: 45_000,
  /** For both players to reach a match's room. */
  seatingMs: 30_000,
  /** A match's result stays up this long, and then spectators see the bracket for as long. */
  resultMs: 6000,
  /** After a shorter break, such as a restart, everything goes on by itself. */
  breakMs: 10 * 60_000,
  /** After a break this long, it is another evening. */
  eveningMs: 6 * 3_600_000,
} as const;

export const POINTS = { win: 3, loss: 1, prediction: 1, podium: [10, 6, 3] } as const;

/** A duel's winner can be predicted until this turn begins. */
export const PREDICTIONS_CLOSE_AT_TURN = 3;

export const isBotEntrant = (id: number): boolean => id < 0;

/** As a raid's bots are named, which no member can be. */
export const entrantBotName = (id: number): string => BOT_NAMES[-id - 1] ?? "";
