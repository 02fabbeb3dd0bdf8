import { MAX_HEROES } from "../../shared/content/arena.ts";
import type { DailyRow } from "../../shared/protocol/descent.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import { publicName } from "../names.ts";
import type { Db } from "./tables.ts";

/** A run stays on its board while anyone who is not banned or deleted holds it. */
const onBoard = (db: Db, day: string, partySize: number) =>
  db
    .selectFrom("runs")
    .where("day", "=", day)
    .where("partySize", "=", partySize)
    .where("isBest", "=", 1)
    .where((row) =>
      row.exists(
        row
          .selectFrom("runHeroes")
          .innerJoin("profiles", "profiles.id", "profileId")
          .select("seat")
          .whereRef("runId", "=", "runs.id")
          .where("bannedAt", "is", null),
      ),
    );

/** The deepest first, and then the quickest. Names are looked up each time. */
export async function dailyBoard(
  db: Db,
  day: string,
  partySize: number,
  most = LEADERBOARD_ROWS,
): Promise<DailyRow[]> {
  const runs = await onBoard(db, day, partySize)
    .select(["id", "score", "ms"])
    .orderBy("score", "desc")
    .orderBy("ms")
    .limit(most)
    .execute();
  if (runs.length === 0) return [];
  const ids = runs.map(({ id }) => id);
  const replays = await db.selectFrom("replays").select("id").where("id", "in", ids).execute();
  const heroes = await db
    .selectFrom("runHeroes")
    .leftJoin("profiles", (join) => join.onRef("profiles.id", "=", "profileId").on("bannedAt", "is", null))
    .select(["runId", "name", "runHeroes.heroClass"])
    .where("runId", "in", ids)
    .orderBy("seat")
    .execute();
  return runs.map(({ id, score, ms }) => ({
    rank: runs.findIndex((other) => other.score === score && other.ms === ms) + 1,
    ...{ partySize, depth: Math.floor(score / 100), share: score % 100, ms },
    replayId: replays.some((replay) => replay.id === id) ? id : null,
    heroes: heroes
      .filter(({ runId }) => runId === id)
      .slice(0, MAX_HEROES)
      .map(({ name, heroClass }) => ({ name: name && publicName(name), heroClass })),
  }));
}

export async function dailyWinners(db: Db, day: string): Promise<DailyRow[]> {
  const winners: DailyRow[] = [];
  for (let partySize = 1; partySize <= MAX_HEROES; partySize++)
    winners.push(...(await dailyBoard(db, day, partySize, 1)));
  return winners;
}

/** 0 unless it is its party's best of a daily. */
export async function rankOfRun(db: Db, id: string): Promise<number> {
  const run = await db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
  if (!run?.day || !run.isBest) return 0;
  const { better } = await onBoard(db, run.day, run.partySize)
    .select((row) => row.fn.countAll().as("better"))
    .where("score", ">=", run.score)
    .where((row) => row.or([row("score", ">", run.score), row("ms", "<", run.ms)]))
    .executeTakeFirstOrThrow();
  return Number(better) + 1;
}
