import { isBotEntrant, TOURNAMENT_SIZE } from "../options.ts";
import { isTournamentOver, loserOf, winnerOf, type Tournament } from "./state.ts";

type Bracket = Pick<Tournament, "format" | "entrants" | "matches">;

/** Whether somebody could take over a place: it has a match to come and none under way, or is a bye that nothing rests on. */
export function isPlaceOpen({ format, entrants, matches }: Bracket, place: number): boolean {
  const own = matches.filter(({ sides }) => sides.includes(place));
  if (entrants[place] === null) {
    const [opponent = null] = own.map(winnerOf);
    return !matches.some(
      ({ round, sides, room, result }) => round > 0 && sides.includes(opponent) && (room ?? result),
    );
  }
  const isOut = format === "knockout" && own.some((match) => loserOf(match) === place);
  return !isOut && own.some(({ result }) => !result) && !own.some(({ room }) => room);
}

/** Where a late arrival can go: a bye, a bot's place, or the end of a league. */
export function placeForLatecomer(tournament: Bracket): number | undefined {
  const { format, entrants } = tournament;
  if (isTournamentOver(tournament)) return undefined;
  const place = entrants.findIndex((id, each) => isBotEntrant(id ?? -1) && isPlaceOpen(tournament, each));
  if (place >= 0) return place;
  return format === "league" && entrants.length < TOURNAMENT_SIZE.most ? entrants.length : undefined;
}
