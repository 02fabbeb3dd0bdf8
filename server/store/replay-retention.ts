import { sql } from "kysely";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { ReplaySettings } from "../config.ts";
import { rankedRecords } from "./records.ts";
import { instant, type Db } from "./tables.ts";

const DAY_MS = 24 * 60 * 60_000;

const onLeaderboards = (db: Db) =>
  db
    .selectFrom(
      rankedRecords(db)
        .select("matchId")
        .select(
          sql<number>`row_number() over (partition by difficulty, party_size order by ms, set_at)`.as(
            "place",
          ),
        )
        .as("placed"),
    )
    .select("matchId")
    .where("place", "<=", LEADERBOARD_ROWS);

/**
 * What has to go. A replay that a leaderboard shows never does, and does not count towards the total. One behind a
 * party's best time further down is never too old, but can be crowded out: anyone can make any number of those.
 */
export async function surplusReplays(db: Db, { days, totalBytes }: ReplaySettings): Promise<string[]> {
  const others = db
    .selectFrom("replays")
    .select(["id", "matchId", "endedAt"])
    .select(sql<number>`sum(bytes) over (order by ended_at desc, id)`.as("withNewer"))
    .where((row) => row("matchId", "is", null).or("matchId", "not in", onLeaderboards(db)));
  const records = db.selectFrom("raidRecords").select("matchId");
  const surplus = await db
    .selectFrom(others.as("others"))
    .select("id")
    .where((row) =>
      row.or([
        row("withNewer", ">", totalBytes),
        row("endedAt", "<", instant(Date.now() - days * DAY_MS)).and(
          row("matchId", "is", null).or("matchId", "not in", records),
        ),
      ]),
    )
    .orderBy("endedAt")
    .execute();
  return surplus.map(({ id }) => id);
}

export async function deleteReplays(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom("replays").where("id", "in", ids).execute();
}
