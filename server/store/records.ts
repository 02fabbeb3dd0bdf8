import type { HeroClass } from "../../shared/content/looks.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { Board, RaidRecord } from "../../shared/protocol/profile.ts";
import { hashOf } from "../secrets.ts";
import type { Db, Tables } from "./tables.ts";

type RecordRow = Tables["raidRecords"];

/** A ban does to a record what a deletion does, until it is lifted: it stays only if someone else holds it too. */
export function rankedRecords(db: Db) {
  const banned = db.selectFrom("profiles").select("id").where("bannedAt", "is not", null);
  const hidden = db
    .selectFrom("raidRecordHeroes as own")
    .select("own.recordId")
    .where("own.profileId", "in", banned)
    .where((row) =>
      row.not(
        row.exists(
          row
            .selectFrom("raidRecordHeroes as other")
            .innerJoin("profiles", "profiles.id", "other.profileId")
            .select("other.place")
            .whereRef("other.recordId", "=", "own.recordId")
            .where("bannedAt", "is", null),
        ),
      ),
    );
  return db.selectFrom("raidRecords").where("id", "not in", hidden);
}

const onBoard = (db: Db, { difficulty, partySize }: Board) =>
  rankedRecords(db).where("difficulty", "=", difficulty).where("partySize", "=", partySize);

const heldBy = (db: Db, profileId: string) =>
  db.selectFrom("raidRecordHeroes").select("recordId").where("profileId", "=", profileId);

async function rankOf(db: Db, record: Board & { ms: number }): Promise<number> {
  const { faster } = await onBoard(db, record)
    .select((row) => row.fn.countAll().as("faster"))
    .where("ms", "<", record.ms)
    .executeTakeFirstOrThrow();
  return Number(faster) + 1;
}

/** Keeps a time if it is this party's best, and then returns its rank. */
export async function offerRecord(
  db: Db,
  time: Omit<RecordRow, "id" | "partySize">,
  heroes: { profileId: string; heroClass: HeroClass }[],
): Promise<number | undefined> {
  const id = hashOf([time.difficulty, ...heroes.map(({ profileId }) => profileId).sort()].join());
  const best = await db.selectFrom("raidRecords").select("ms").where("id", "=", id).executeTakeFirst();
  if (best && best.ms <= time.ms) return undefined;
  const record = { ...time, id, partySize: heroes.length };
  await db.deleteFrom("raidRecords").where("id", "=", id).execute();
  await db.insertInto("raidRecords").values(record).execute();
  await db
    .insertInto("raidRecordHeroes")
    .values(heroes.map((hero, place) => ({ ...hero, recordId: id, place })))
    .execute();
  return rankOf(db, record);
}

/** Names are looked up each time, so a record follows a renaming, a ban or a deletion. */
async function withHeroes(db: Db, rows: (RecordRow & { rank: number })[]): Promise<RaidRecord[]> {
  if (rows.length === 0) return [];
  const heroes = await db
    .selectFrom("raidRecordHeroes")
    .leftJoin("profiles", (join) => join.onRef("profiles.id", "=", "profileId").on("bannedAt", "is", null))
    .select(["recordId", "name", "raidRecordHeroes.heroClass"])
    .where(
      "recordId",
      "in",
      rows.map(({ id }) => id),
    )
    .orderBy("place")
    .execute();
  const matchIds = rows.map(({ matchId }) => matchId);
  const replays = await db
    .selectFrom("replays")
    .select(["id", "matchId"])
    .where("matchId", "in", matchIds)
    .execute();
  return rows.map(({ id, difficulty, partySize, rank, ms, setAt, matchId }) => ({
    ...{ id, difficulty, partySize, rank, ms, setAt },
    replayId: replays.find((replay) => replay.matchId === matchId)?.id ?? null,
    heroes: heroes
      .filter(({ recordId }) => recordId === id)
      .map(({ name, heroClass }) => ({ name, heroClass })),
  }));
}

export async function bestOn(db: Db, board: Board): Promise<RaidRecord[]> {
  const rows = await onBoard(db, board)
    .selectAll()
    .orderBy("ms")
    .orderBy("setAt")
    .limit(LEADERBOARD_ROWS)
    .execute();
  return withHeroes(
    db,
    rows.map((row) => ({ ...row, rank: rows.findIndex(({ ms }) => ms === row.ms) + 1 })),
  );
}

/** A player's best on each board where they have one, the latest first. */
export async function recordsOf(db: Db, profileId: string): Promise<RaidRecord[]> {
  const all = db.selectFrom("raidRecords").selectAll().where("id", "in", heldBy(db, profileId));
  const bests = new Map<string, RecordRow & { rank: number }>();
  for (const row of await all.orderBy("ms").orderBy("setAt").execute()) {
    const board = `${row.difficulty} ${row.partySize}`;
    if (!bests.has(board)) bests.set(board, { ...row, rank: await rankOf(db, row) });
  }
  return withHeroes(
    db,
    [...bests.values()].sort((a, b) => b.setAt.localeCompare(a.setAt)),
  );
}

export async function dropRecordsHeldOnlyBy(db: Db, profileId: string): Promise<void> {
  const held = heldBy(db, profileId);
  const shared = db
    .selectFrom("raidRecordHeroes")
    .select("recordId")
    .where("recordId", "in", held)
    .where("profileId", "!=", profileId);
  await db.deleteFrom("raidRecords").where("id", "in", held).where("id", "not in", shared).execute();
}
