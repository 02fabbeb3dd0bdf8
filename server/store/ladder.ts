import { PLACEMENT_GAMES, ratingOf } from "../../shared/duel/rating.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { Ladder, PastDuel, Rung } from "../../shared/protocol/profile.ts";
import type { Db, ProfileRow } from "./tables.ts";

const placed = (db: Db) =>
  db.selectFrom("profiles").where("ratedGames", ">=", PLACEMENT_GAMES).where("bannedAt", "is", null);

function rungOf(row: ProfileRow, rank: number): Rung {
  const { name, heroClass, wins, losses } = row;
  return { rank, name, heroClass, rating: ratingOf(row), wins, losses };
}

async function rankOf(db: Db, row: ProfileRow): Promise<number> {
  const { above } = await placed(db)
    .select((each) => each.fn.countAll().as("above"))
    // Whoever rounds to a higher rating.
    .where("mu", ">=", ratingOf(row) + 0.5)
    .executeTakeFirstOrThrow();
  return Number(above) + 1;
}

/** The top of the ladder, and where `visitor` stands. */
export async function ladderFor(db: Db, visitor: ProfileRow): Promise<Ladder> {
  const rows = await placed(db)
    .selectAll()
    .orderBy("mu", "desc")
    .orderBy("createdAt")
    .limit(LEADERBOARD_ROWS)
    .execute();
  const top = rows.map((row) => ({
    ...rungOf(row, rows.findIndex((other) => ratingOf(other) === ratingOf(row)) + 1),
    isOwn: row.id === visitor.id,
  }));
  const gamesToPlace = Math.max(0, PLACEMENT_GAMES - visitor.ratedGames);
  if (visitor.bannedAt) return { top, gamesToPlace, own: null, banned: true };
  return { top, gamesToPlace, own: gamesToPlace > 0 ? null : rungOf(visitor, await rankOf(db, visitor)) };
}

/** The latest first. Names are looked up each time, so history follows a renaming or a deletion. */
export async function duelsOf(db: Db, profileId: string, limit?: number): Promise<PastDuel[]> {
  const all = db
    .selectFrom("duels")
    .innerJoin("rewards", (join) =>
      join.onRef("rewards.matchId", "=", "duels.matchId").onRef("rewards.profileId", "=", "duels.profileId"),
    )
    .leftJoin("profiles", "profiles.id", "opponentId")
    .leftJoin("replays", "replays.matchId", "duels.matchId")
    .select(["duels.matchId as id", "duels.endedAt", "format", "rated", "outcome", "reason", "species"])
    .select(["name", "bot", "opponentSpecies", "ratingBefore", "ratingAfter", "replays.id as replayId"])
    .where("duels.profileId", "=", profileId)
    .orderBy("duels.endedAt", "desc");
  const rows = await (limit === undefined ? all : all.limit(limit)).execute();
  return rows.map(({ name, bot, opponentSpecies, species, rated, ...duel }) => ({
    ...duel,
    rated: rated === 1,
    species: species.split(","),
    opponent: { name, bot, species: opponentSpecies.split(",") },
  }));
}
