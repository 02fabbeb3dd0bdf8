import { isTournamentOver, loserOf, winnerOf, type Tournament } from "./state.ts";

type Results = Pick<Tournament, "format" | "entrants" | "matches">;

export interface LeagueRow {
  /** In `entrants`. */
  place: number;
  wins: number;
  losses: number;
}

/** By wins, then by wins over those who are level, then by the wins of those beaten, then by seed. */
export function leagueTable({ entrants, matches }: Results): LeagueRow[] {
  const beaten = entrants.map((_, place) =>
    matches.filter((match) => winnerOf(match) === place).map(loserOf),
  );
  const winsOf = (place: number | null) => beaten[place ?? -1]?.length ?? 0;
  return beaten
    .map((others, place) => ({
      place,
      wins: others.length,
      losses: matches.filter((match) => loserOf(match) === place).length,
      amongLevel: others.filter((other) => winsOf(other) === others.length).length,
      strength: others.reduce<number>((sum, other) => sum + winsOf(other), 0),
    }))
    .sort(
      (a, b) =>
        b.wins - a.wins || b.amongLevel - a.amongLevel || b.strength - a.strength || a.place - b.place,
    )
    .map(({ place, wins, losses }) => ({ place, wins, losses }));
}

/** Entrants' ids on each of three steps, or nothing until the end. A knockout's losing semi-finalists share the third. */
export function podiumOf(tournament: Results): number[][] {
  const { format, entrants, matches } = tournament;
  if (!isTournamentOver(tournament)) return [];
  const [final, semiFinals] = [matches.slice(-1), matches.slice(-3, -1)];
  const steps =
    format === "league"
      ? leagueTable(tournament).map(({ place }) => [place])
      : [final.map(winnerOf), final.map(loserOf), semiFinals.map(loserOf)];
  return steps.slice(0, 3).map((places) => places.flatMap((place) => entrants[place ?? -1] ?? []));
}
