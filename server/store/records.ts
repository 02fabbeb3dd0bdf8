import type { HeroClass } from "../../shared/content/looks.ts";
import { EARLIER_BOARDS, LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import type { LeaderboardKey, RaidRecord } from "../../shared/protocol/profile.ts";
import type { CurrentRules } from "../../shared/replay/rules-version.ts";
import { sha256 } from "../util/secrets.ts";
import { countEntriesBeyond, updateRankCounts, type BoardScore } from "./rank-counts.ts";
import type { Db, ProfileRow, Tables } from "./tables.ts";
import { publicName } from "../names.ts";

type RecordRow = Tables["raidRecords"];
type RankedRow = RecordRow & { rank: number };
/** The times that compete with each other. */
type Board = LeaderboardKey & { rules: string };
type Time = Board & { ms: number };

/** Of every time from before records named their boss and their rules. This key is never current. */
export const FIRST_RULES = { boss: "yeti", rules: "0.1.0" };

/** Times are counted by the second. A rank adds up the earlier seconds, and looks at the records of its own. */
const SECOND_MS = 1000;

const scoreOf = ({ boss, rules, difficulty, partySize, ms }: Time): BoardScore => ({
  board: `${boss} ${rules} ${difficulty} ${partySize}`,
  score: Math.floor(ms / SECOND_MS),
});

const countedAt = (record?: RecordRow) => (record?.hidden === 0 ? scoreOf(record) : undefined);

/** No board of a boss that the server has lost is. */
const isCurrent = ({ boss, rules }: Board, current: CurrentRules): boolean => rules === current.get(boss);

const underAnyRules = (db: Db, { boss, difficulty, partySize }: LeaderboardKey) =>
  db
    .selectFrom("raidRecords")
    .where("hidden", "=", 0)
    .where("boss", "=", boss)
    .where("difficulty", "=", difficulty)
    .where("partySize", "=", partySize);

const onBoard = (db: Db, board: Board) => underAnyRules(db, board).where("rules", "=", board.rules);

const topOf = (db: Db, board: Board) =>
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

/** Keeps a time if it is this party's best under its rules, and then returns its rank. */
export async function saveRecordIfBest(
  db: Db,
  time: Omit<RecordRow, "id" | "partySize" | "hidden">,
  heroes: { profile: ProfileRow; heroClass: HeroClass }[],
): Promise<number | undefined> {
  // Under the first rules, ids were made without them.
  const scope = time.rules === FIRST_RULES.rules ? [] : [time.boss, time.rules];
  const id = sha256([...scope, time.difficulty, ...heroes.map(({ profile }) => profile.id).sort()].join());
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
async function withHeroes(db: Db, rows: RankedRow[], current: CurrentRules): Promise<RaidRecord[]> {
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
  return rows.map((row) => {
    const { id, boss, rules, difficulty, partySize, rank, ms, setAt, matchId } = row;
    return {
      ...{ id, boss, rules, difficulty, partySize, rank, ms, setAt },
      ...(!isCurrent(row, current) && { earlierRules: true }),
      replayId: replays.find((replay) => replay.matchId === matchId)?.id ?? null,
      heroes: heroes
        .filter(({ recordId }) => recordId === id)
        .map(({ name, heroClass }) => ({ name: name && publicName(name), heroClass })),
    };
  });
}

const latestFirst = (a: { setAt: string }, b: { setAt: string }): number => b.setAt.localeCompare(a.setAt);

/** The keys of a boss's boards, by when each one's best time was set, the latest first. */
async function rulesWithTimes(db: Db, key: LeaderboardKey): Promise<string[]> {
  const bests = [];
  // One step through the index for each, where DISTINCT would read every record.
  const inOrder = underAnyRules(db, key).select(["rules", "setAt"]).orderBy("rules").orderBy("ms").limit(1);
  let best = await inOrder.executeTakeFirst();
  while (best) {
    bests.push(best);
    best = await inOrder.where("rules", ">", best.rules).executeTakeFirst();
  }
  return bests.sort(latestFirst).map(({ rules }) => rules);
}

async function rulesToShow(db: Db, key: LeaderboardKey, current: string | undefined): Promise<string[]> {
  const earlier = (await rulesWithTimes(db, key)).filter((rules) => rules !== current);
  return [...(current ? [current] : []), ...earlier.slice(0, EARLIER_BOARDS)];
}

/** The best times under the current rules, then under each of the latest earlier ones. With `rules`, only that board's. */
export async function topRecords(
  db: Db,
  key: LeaderboardKey & { rules?: string },
  current: CurrentRules,
): Promise<RaidRecord[]> {
  const ranked: RankedRow[] = [];
  for (const rules of key.rules ? [key.rules] : await rulesToShow(db, key, current.get(key.boss))) {
    const rows = await topOf(db, { ...key, rules })
      .selectAll()
      .execute();
    ranked.push(...rows.map((row) => ({ ...row, rank: rows.findIndex(({ ms }) => ms === row.ms) + 1 })));
  }
  return withHeroes(db, ranked, current);
}

/** The matches of the records that are shown, on the boards that these records are of. */
export async function matchesOnBoardsOf(db: Db, recordIds: string[]): Promise<Set<string | null>> {
  if (recordIds.length === 0) return new Set();
  const boards = await db
    .selectFrom("raidRecords")
    .select(["boss", "rules", "difficulty", "partySize"])
    .distinct()
    .where("id", "in", recordIds)
    .execute();
  const rows = [];
  for (const board of boards) rows.push(...(await topOf(db, board).select("matchId").execute()));
  return new Set(rows.map(({ matchId }) => matchId));
}

/**
 * A player's best on each board where they have one, the latest first. The latest `mostEarlier` of those under earlier
 * rules come last, with those of the same rules together.
 */
export async function personalBestsOf(
  db: Db,
  profileId: string,
  current: CurrentRules,
  mostEarlier = Infinity,
): Promise<RaidRecord[]> {
  const all = db.selectFrom("raidRecords").selectAll().where("id", "in", heldBy(db, profileId));
  const byBoard = new Map<string, RecordRow>();
  for (const row of await all.orderBy("ms").orderBy("setAt").execute()) {
    const { board } = scoreOf(row);
    if (!byBoard.has(board)) byBoard.set(board, row);
  }
  const bests = [...byBoard.values()].sort(latestFirst);
  const earlier = bests.filter((row) => !isCurrent(row, current)).slice(0, mostEarlier);
  const shown = [
    ...bests.filter((row) => isCurrent(row, current)),
    ...[...new Set(earlier.map(({ rules }) => rules))].flatMap((key) =>
      earlier.filter(({ rules }) => rules === key),
    ),
  ];
  const ranked: RankedRow[] = [];
  for (const row of shown) ranked.push({ ...row, rank: await rankOf(db, row) });
  return withHeroes(db, ranked, current);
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
