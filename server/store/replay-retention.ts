import type { ReplaySettings } from "../config/config.ts";
import { matchesOnBoardsOf } from "./records.ts";
import { isoTimestamp, type Db } from "./tables.ts";
import { DAY_MS } from "../util/day.ts";

const PAGE_ROWS = 2000;

/** How far a sweep has come, from the newest replay down. */
export interface SweepCursor {
  endedAt: string;
  id: string;
  /** Of that replay and the newer ones that count towards the total. */
  bytes: number;
}

/**
 * What has to go, in the page of replays after `cursor`, and the next cursor if there are more. A replay that a
 * leaderboard shows never goes, and does not count towards the total. One behind a party's best time further down is
 * never too old, but can be crowded out: anyone can make any number of those.
 */
export async function replaysToDelete(db: Db, { days, totalBytes }: ReplaySettings, cursor?: SweepCursor) {
  const page = await db
    .selectFrom("replays")
    .select(["id", "matchId", "endedAt", "bytes"])
    .select((row) => {
      const record = row.selectFrom("raidRecords").select("raidRecords.id");
      return record.whereRef("raidRecords.matchId", "=", "replays.matchId").limit(1).as("recordId");
    })
    .where((row) =>
      cursor ? row(row.refTuple("endedAt", "id"), "<", row.tuple(cursor.endedAt, cursor.id)) : row.and([]),
    )
    .orderBy("endedAt", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_ROWS)
    .execute();
  const shown = await matchesOnBoardsOf(
    db,
    page.flatMap(({ recordId }) => recordId ?? []),
  );
  const oldest = isoTimestamp(Date.now() - days * DAY_MS);
  const ids = [];
  let bytes = cursor?.bytes ?? 0;
  for (const replay of page.filter(({ matchId }) => !shown.has(matchId))) {
    if (replay.endedAt < oldest && !replay.recordId) ids.push(replay.id);
    else if ((bytes += replay.bytes) > totalBytes) ids.push(replay.id);
  }
  const last = page[PAGE_ROWS - 1];
  return { ids, next: last && { endedAt: last.endedAt, id: last.id, bytes } };
}

export async function deleteReplays(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom("replays").where("id", "in", ids).execute();
}
