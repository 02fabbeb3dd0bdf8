import type { Side } from "../../battle/fighter.ts";
import type { Random } from "../../math/random.ts";
import { isBotEntrant, PARTY_TIMING } from "../options.ts";
import { advanceWinners } from "./bracket.ts";
import { playersOf, type MatchResult, type Tournament, type TournamentMatch } from "./state.ts";

/** After this many draws or false starts, a match is decided without another. */
export const MOST_REPLAYS = 2;

/** What the schedule needs to know of its party. */
export interface Venue {
  now: number;
  isReady(member: number): boolean;
  /** Whether the battle has begun in the room with this key. */
  hasBegun(key: string): boolean;
  newKey(): string;
  random(): Random;
}

const isUnderWay = ({ calledAt, room }: TournamentMatch): boolean => calledAt !== undefined || !!room;

export function decideMatch(tournament: Tournament, match: TournamentMatch, result: MatchResult): void {
  match.result = result;
  delete match.calledAt;
  advanceWinners(tournament);
}

const readySides = (tournament: Tournament, match: TournamentMatch, venue: Venue): boolean[] =>
  playersOf(tournament, match).map((id) => id !== null && (isBotEntrant(id) || venue.isReady(id)));

/** The one who is there, or else the higher seed. */
function favouredSide({ sides }: TournamentMatch, [first, second]: boolean[]): Side {
  if (first !== second) return first ? 0 : 1;
  return (sides[0] ?? 0) < (sides[1] ?? 0) ? 0 : 1;
}

/** Without a winner, it is played again. */
export function endMatch(
  tournament: Tournament,
  match: TournamentMatch,
  winner: Side | undefined,
  now: number,
): void {
  if (!match.room || match.room.closesAt !== undefined) return;
  match.room.closesAt = now + PARTY_TIMING.resultMs;
  if (winner === undefined) match.replays++;
  else decideMatch(tournament, match, { winner, by: "duel" });
}

function stepRoom(tournament: Tournament, match: TournamentMatch, venue: Venue): void {
  const { room } = match;
  if (!room) return;
  if (!venue.hasBegun(room.key) && venue.now - room.openedAt >= PARTY_TIMING.seatingMs)
    endMatch(tournament, match, undefined, venue.now);
  if (venue.now >= (room.closesAt ?? Infinity)) delete match.room;
}

function stepCall(tournament: Tournament, match: TournamentMatch, venue: Venue): void {
  const waitedMs = venue.now - (match.calledAt ?? Infinity);
  if (waitedMs < PARTY_TIMING.callMs) return;
  const ready = readySides(tournament, match, venue);
  const missing = match.sides.flatMap((place, side) => (ready[side] || place === null ? [] : place));
  const winner = favouredSide(match, ready);
  if (missing.length > 0) {
    const isWarned = missing.every((place) => tournament.noShows.includes(place));
    if (!isWarned && waitedMs < PARTY_TIMING.noShowMs) return;
    tournament.noShows = [...new Set([...tournament.noShows, ...missing])];
    decideMatch(tournament, match, { winner, by: "no-show" });
  } else if (playersOf(tournament, match).every((id) => isBotEntrant(id ?? 0))) {
    decideMatch(tournament, match, { winner: venue.random().chance(50) ? 0 : 1, by: "lot" });
  } else if (match.replays > MOST_REPLAYS) {
    decideMatch(tournament, match, { winner, by: "lot" });
  } else {
    delete match.calledAt;
    match.room = { key: venue.newKey(), openedAt: venue.now };
  }
}

/** Every match whose two entrants are free. In a league, a no-show's matches come last, in case they return. */
function callMatches(tournament: Tournament, { now }: Venue): void {
  const { matches, noShows, format } = tournament;
  const left = matches.filter(({ result, sides }) => !result && !sides.includes(null));
  const attended = left.filter(({ sides }) => !noShows.some((place) => sides.includes(place)));
  const busy = new Set(matches.filter(isUnderWay).flatMap(({ sides }) => sides));
  for (const match of format === "league" && attended.length > 0 ? attended : left) {
    if (match.sides.some((place) => busy.has(place))) continue;
    match.calledAt = now;
    for (const place of match.sides) busy.add(place);
  }
}

/** While it `isHeld`, matches that have begun go on, and nobody is called or counted out. */
export function stepTournament(tournament: Tournament, venue: Venue, isHeld: boolean): void {
  const { entrants, matches } = tournament;
  tournament.noShows = tournament.noShows.filter((place) => !venue.isReady(entrants[place] ?? -1));
  for (const match of matches) {
    stepRoom(tournament, match, venue);
    if (isHeld) delete match.calledAt;
    else stepCall(tournament, match, venue);
  }
  if (!isHeld) callMatches(tournament, venue);
}
