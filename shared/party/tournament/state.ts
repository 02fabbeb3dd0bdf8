import type { Side } from "../../battle/fighter.ts";
import type { TournamentOptions } from "../options.ts";

export interface MatchResult {
  winner: Side;
  /** `lot` is chance or seeding: between two bots, or after too many replays. `host` is a correction. */
  by: "duel" | "bye" | "no-show" | "lot" | "host";
}

export interface TournamentMatch {
  /** From 0. */
  round: number;
  /** Places in `entrants`. Null until an earlier match has decided it. */
  sides: [number | null, number | null];
  result?: MatchResult;
  /** When its players were told that they are next. */
  calledAt?: number;
  /** While it is played, and for a moment after. */
  room?: { key: string; openedAt: number; closesAt?: number };
  /** How often it was drawn or called off. */
  replays: number;
}

export interface Tournament extends TournamentOptions {
  /** Member ids by seed. A bot's is negative, and a bye is null. */
  entrants: (number | null)[];
  /** A knockout's are by round, and matches 2n and 2n + 1 of one round feed match n of the next. */
  matches: TournamentMatch[];
  /** Places whose entrant failed to come, and has not been back. */
  noShows: number[];
  isPaused: boolean;
  /** Most of those who are still in it are absent. It pauses as this becomes true, and the host may resume it. */
  areMostAbsent?: boolean;
  /** The podium that has been given its points, as member ids. */
  awarded: number[][];
  /** The member whose profile has counted it as won. */
  recordedChampion?: number;
}

export const winnerOf = ({ sides, result }: TournamentMatch): number | null =>
  result ? sides[result.winner] : null;

export const loserOf = ({ sides, result }: TournamentMatch): number | null =>
  result ? sides[result.winner === 0 ? 1 : 0] : null;

/** The ids of its two entrants, each null while unknown or a bye. */
export const playersOf = (
  { entrants }: Pick<Tournament, "entrants">,
  { sides }: TournamentMatch,
): (number | null)[] => sides.map((place) => (place === null ? null : (entrants[place] ?? null)));

/** The ids of those who have a match to come. */
export const remainingEntrants = (tournament: Tournament): number[] => [
  ...new Set(
    tournament.matches.flatMap((match) =>
      match.result ? [] : playersOf(tournament, match).flatMap((id) => id ?? []),
    ),
  ),
];

export const isTournamentOver = ({ matches }: Pick<Tournament, "matches">): boolean =>
  matches.every(({ result }) => result);
