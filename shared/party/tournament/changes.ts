// What can be changed once a tournament has begun. Each says whether it was possible.

import type { Side } from "../../battle/fighter.ts";
import { advanceWinners, newMatch } from "./bracket.ts";
import { isPlaceOpen, placeForLatecomer } from "./places.ts";
import { decideMatch } from "./schedule.ts";
import { playersOf, type Tournament } from "./state.ts";

/** The newcomer takes over the place's results. */
export function substitute(tournament: Tournament, place: number, member: number): boolean {
  const { entrants, noShows, matches } = tournament;
  if (entrants.includes(member) || !isPlaceOpen(tournament, place)) return false;
  entrants[place] = member;
  tournament.noShows = noShows.filter((other) => other !== place);
  for (const match of matches) if (match.sides.includes(place)) delete match.calledAt;
  advanceWinners(tournament);
  return true;
}

export function enterLate(tournament: Tournament, member: number): boolean {
  const { entrants, matches } = tournament;
  const place = placeForLatecomer(tournament);
  if (place === undefined || entrants.includes(member)) return false;
  if (place < entrants.length) return substitute(tournament, place, member);
  const round = (matches.at(-1)?.round ?? 0) + 1;
  matches.push(...entrants.map((_, other) => newMatch(round + other, [other, place])));
  entrants.push(member);
  return true;
}

/** For a match that is over, under way or still to come. Whatever rested on another winner is played again. */
export function correctResult(tournament: Tournament, index: number, winner: Side): boolean {
  const match = tournament.matches[index];
  if (!match || playersOf(tournament, match).includes(null)) return false;
  if (match.result?.winner === winner) return true;
  delete match.room;
  decideMatch(tournament, match, { winner, by: "host" });
  return true;
}
