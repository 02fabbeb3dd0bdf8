// Who meets whom. The seeding and the round robin's schedule come from brackets-manager. Its stages are not used: they
// need an asynchronous store, and cannot undo a result that later matches rest on.

import { helpers, ordering } from "brackets-manager";
import { TOURNAMENT_SIZE, type TournamentOptions } from "../options.ts";
import { playersOf, winnerOf, type Tournament, type TournamentMatch } from "./state.ts";

const SMALLEST_WITH_BOTS = 4;

export const newMatch = (round: number, sides: TournamentMatch["sides"]): TournamentMatch => ({
  round,
  sides,
  replays: 0,
});

function knockoutMatches(places: number[]): TournamentMatch[] {
  const matches = helpers.makePairs(ordering.inner_outer(places)).map((sides) => newMatch(0, sides));
  for (let round = 1, count = matches.length / 2; count >= 1; round++, count /= 2)
    for (let made = 0; made < count; made++) matches.push(newMatch(round, [null, null]));
  return matches;
}

const leagueMatches = (places: number[]): TournamentMatch[] =>
  helpers
    .makeRoundRobinMatches(places)
    .flatMap((pairs, round) => pairs.map((sides) => newMatch(round, sides)));

/** `seeded` has member ids, the favourite first. Undefined if they are too few. */
export function createTournament(
  seeded: readonly number[],
  options: TournamentOptions,
): Tournament | undefined {
  const { format, bots } = options;
  if (seeded.length < (bots ? 1 : TOURNAMENT_SIZE.fewest)) return undefined;
  const people = seeded.slice(0, TOURNAMENT_SIZE.most);
  const count = Math.max(people.length, bots ? SMALLEST_WITH_BOTS : 0);
  let size = format === "knockout" ? 2 : count;
  while (size < count) size *= 2;
  const places = Array.from({ length: size }, (_, place) => place);
  const tournament: Tournament = {
    ...options,
    entrants: places.map((place) => people[place] ?? (bots ? people.length - place - 1 : null)),
    matches: format === "knockout" ? knockoutMatches(places) : leagueMatches(places),
    noShows: [],
    isPaused: false,
    awarded: [],
  };
  advanceWinners(tournament);
  return tournament;
}

/** Call after any change of a result or an entrant. A match whose players have changed starts afresh, as do those after it. */
export function advanceWinners(tournament: Tournament): void {
  const { format, matches, entrants } = tournament;
  if (format !== "knockout") return;
  for (const [index, match] of matches.entries()) {
    if (match.round === 0) {
      const bye = playersOf(tournament, match).indexOf(null);
      if (bye >= 0) match.result = { winner: bye === 0 ? 1 : 0, by: "bye" };
      else if (match.result?.by === "bye") delete match.result;
      continue;
    }
    const firstFeeder = 2 * index - entrants.length;
    const [first = null, second = null] = matches.slice(firstFeeder, firstFeeder + 2).map(winnerOf);
    if (first !== match.sides[0] || second !== match.sides[1])
      matches[index] = newMatch(match.round, [first, second]);
  }
}
