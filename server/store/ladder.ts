import { sql } from "kysely";
import { displayedRating, placementGamesLeft } from "../../shared/duel/rating.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { Ladder, LadderEntry, PastDuel } from "../../shared/protocol/profile.ts";
import { publicName } from "../names.ts";
import { countEntriesBeyond, type BoardScore } from "./rank-counts.ts";
import type { Db, ProfileRow } from "./tables.ts";

/** Undefined for a profile that has no place. */
export const ladderScoreOf = (row: ProfileRow): BoardScore | undefined =>
  placementGamesLeft(row) === 0 && !row.bannedAt
    ? { board: "ladder", score: displayedRating(row) }
    : undefined;

/** The same in SQL. With literals, or the index that holds these rows alone would not be seen to fit. */
const rankedProfiles = (db: Db) =>
  db
    .selectFrom("profiles")
    .where("secondsToEstablish", "=", sql.lit(0))
    .where("opponentsToPlace", "=", sql.lit(0))
    .where("bannedAt", "is", null);

function ladderRowOf(row: ProfileRow, rank: number): LadderEntry {
  const { name, heroClass, wins, losses } = row;
  return { rank, name: publicName(name), heroClass, rating: displayedRating(row), wins, losses };
}

/** The top of the ladder, and the rank of `viewer`. */
export async function ladderFor(db: Db, viewer: ProfileRow): Promise<Ladder> {
  const rows = await rankedProfiles(db)
    .selectAll()
    .orderBy("mu", "desc")
    .orderBy("createdAt")
    .limit(LEADERBOARD_ROWS)
    .execute();
  const top = rows.map((row) => ({
    ...ladderRowOf(row, rows.findIndex((other) => displayedRating(other) === displayedRating(row)) + 1),
    isOwn: row.id === viewer.id,
  }));
  const { secondsToEstablish, opponentsToPlace } = viewer;
  const score = ladderScoreOf(viewer);
  return {
    top,
    own: score ? ladderRowOf(viewer, (await countEntriesBeyond(db, ">", score)) + 1) : null,
    ...{ gamesToPlace: placementGamesLeft(viewer), secondsToEstablish, opponentsToPlace },
    ...(viewer.bannedAt && { banned: true }),
  };
}

/** A player's duels, each with its reward. */
export const duelsWithRewardsQuery = (db: Db, profileId: string) =>
  db
    .selectFrom("duels")
    .innerJoin("rewards", (join) =>
      join.onRef("rewards.matchId", "=", "duels.matchId").onRef("rewards.profileId", "=", "duels.profileId"),
    )
    .where("duels.profileId", "=", profileId);

/** The latest first. Names are looked up each time, so history follows a renaming or a deletion. */
export async function duelHistoryOf(db: Db, profileId: string, limit?: number): Promise<PastDuel[]> {
  const all = duelsWithRewardsQuery(db, profileId)
    .leftJoin("profiles", "profiles.id", "opponentId")
    .leftJoin("replays", "replays.matchId", "duels.matchId")
    .select(["duels.matchId as id", "duels.endedAt", "format", "rated", "outcome", "reason", "species"])
    .select(["name", "bot", "opponentSpecies", "ratingBefore", "ratingAfter", "replays.id as replayId"])
    .select(["unpaid", "ratingLimit"])
    .orderBy("duels.endedAt", "desc");
  const rows = await (limit === undefined ? all : all.limit(limit)).execute();
  return rows.map(({ name, bot, opponentSpecies, species, rated, ...duel }) => ({
    ...duel,
    rated: rated === 1,
    species: species.split(","),
    opponent: { name: name && publicName(name), bot, species: opponentSpecies.split(",") },
  }));
}
