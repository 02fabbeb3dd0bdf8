import { MAX_HEROES } from "../../shared/content/arena.ts";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import type { HeroClass } from "../../shared/content/looks.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { LeaderboardKey, RaidRecord } from "../../shared/protocol/profile.ts";
import { sha256 } from "../util/secrets.ts";
import { countEntriesBeyond, updateRankCounts, type BoardScore } from "./rank-counts.ts";
import type { Db, ProfileRow, Tables } from "./tables.ts";

type RecordRow = Tables["raidRecords"];
type Time = LeaderboardKey & { ms: number };

/** Times are counted by the second. A rank adds up the earlier seconds, and looks at the records of its own. */
const SECOND_MS = 1000;

const scoreOf = ({ difficulty, partySize, ms }: Time): BoardScore => ({
  board: `${difficulty} ${partySize}`,
  score: Math.floor(ms / SECOND_MS),
});

const countedAt = (record?: RecordRow) => (record?.hidden === 0 ? scoreOf(record) : undefined);

const rankedRecords = (db: Db) => db.selectFrom("raidRecords").where("hidden", "=", 0);

const onBoard = (db: Db, { difficulty, partySize }: LeaderboardKey) =>
  rankedRecords(db).where("difficulty", "=", difficulty).where("partySize", "=", partySize);

const topOf = (db: Db, board: LeaderboardKey) =>
  onBoard(db, board).orderBy("ms").orderBy("setAt").limit(LEADERBOARD_ROWS);

const heldBy = (db: Db, profileId: string) =>
  db.selectFrom("raidRecordHeroes").select("recordId").where("profileId", "=", profileId);

async function rankOf(db: Db, time: Time): Promise<number> {
  const second = scoreOf(time);
  const { faster } = await onBoard(db, time)
    .select((row) => row.fn.countAll().as("faster"))
    .where("ms", ">=", second.score * SECOND_MS)
    .where("ms", "<", time.ms)
    .executeTakeFirstOrThrow();
  return (await countEntriesBeyond(db, "<", second)) + Number(faster) + 1;
}

/** Keeps a time if it is this party's best, and then returns its rank. */
export async function saveRecordIfBest(
  db: Db,
  time: Omit<RecordRow, "id" | "partySize" | "hidden">,
  heroes: { profile: ProfileRow; heroClass: HeroClass }[],
): Promise<number | undefined> {
  const id = sha256([time.difficulty, ...heroes.map(({ profile }) => profile.id).sort()].join());
  const best = await db.selectFrom("raidRecords").selectAll().where("id", "=", id).executeTakeFirst();
  if (best && best.ms <= time.ms) return undefined;
  const hidden = heroes.every(({ profile }) => profile.bannedAt) ? 1 : 0;
  const record: RecordRow = { ...time, id, partySize: heroes.length, hidden };
  if (best) await db.deleteFrom("raidRecords").where("id", "=", id).execute();
  await db.insertInto("raidRecords").values(record).execute();
  await db
    .insertInto("raidRecordHeroes")
    .values(
      heroes.map(({ profile, heroClass }, place) => ({
        recordId: id,
        place,
        profileId: profile.id,
        heroClass,
      })),
    )
    .execute();
  await updateRankCounts(db, countedAt(best), countedAt(record));
  return rankOf(db, record);
}

/** Follows a profile's ban, or its lifting. A record stays on its board while anyone who is not banned holds it. */
export async function setRecordsHidden(db: Db, profileId: string, hidden: 0 | 1): Promise<void> {
  const changed = await db
    .updateTable("raidRecords")
    .set({ hidden })
    .where("id", "in", heldBy(db, profileId))
    .where((row) =>
      row.not(
        row.exists(
          row
            .selectFrom("raidRecordHeroes")
            .innerJoin("profiles", "profiles.id", "profileId")
            .select("place")
            .whereRef("recordId", "=", "raidRecords.id")
            .where("profileId", "!=", profileId)
            .where("bannedAt", "is", null),
        ),
      ),
    )
    .returningAll()
    .execute();
  for (const record of changed)
    await updateRankCounts(db, countedAt({ ...record, hidden: hidden ? 0 : 1 }), countedAt(record));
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

export async function topRecords(db: Db, board: LeaderboardKey): Promise<RaidRecord[]> {
  const rows = await topOf(db, board).selectAll().execute();
  return withHeroes(
    db,
    rows.map((row) => ({ ...row, rank: rows.findIndex(({ ms }) => ms === row.ms) + 1 })),
  );
}

/** The matches of the records that the boards show. */
export async function matchesOnBoards(db: Db): Promise<Set<string | null>> {
  const rows = [];
  for (const difficulty of DIFFICULTY_NAMES)
    for (let partySize = 1; partySize <= MAX_HEROES; partySize++)
      rows.push(...(await topOf(db, { difficulty, partySize }).select("matchId").execute()));
  return new Set(rows.map(({ matchId }) => matchId));
}

/** A player's best on each board where they have one, the latest first. */
export async function personalBestsOf(db: Db, profileId: string): Promise<RaidRecord[]> {
  const all = db.selectFrom("raidRecords").selectAll().where("id", "in", heldBy(db, profileId));
  const bests = new Map<string, RecordRow & { rank: number }>();
  for (const row of await all.orderBy("ms").orderBy("setAt").execute()) {
    const { board } = scoreOf(row);
    if (!bests.has(board)) bests.set(board, { ...row, rank: await rankOf(db, row) });
  }
  return withHeroes(
    db,
    [...bests.values()].sort((a, b) => b.setAt.localeCompare(a.setAt)),
  );
}

/** For a banned profile, whose records of its own are on no board. */
export async function dropRecordsHeldOnlyBy(db: Db, profileId: string): Promise<void> {
  const held = heldBy(db, profileId);
  const shared = db
    .selectFrom("raidRecordHeroes")
    .select("recordId")
    .where("recordId", "in", held)
    .where("profileId", "!=", profileId);
  await db.deleteFrom("raidRecords").where("id", "in", held).where("id", "not in", shared).execute();
}
