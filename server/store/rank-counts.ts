import type { Db } from "./tables.ts";

/** A board, and a score on it. Adding up the counts of better scores gives a rank, whatever the number of entries. */
export interface BoardScore {
  board: string;
  score: number;
}

async function add(db: Db, at: BoardScore, entries: number): Promise<void> {
  await db
    .insertInto("rankCounts")
    .values({ ...at, entries })
    .onConflict((conflict) =>
      conflict
        .columns(["board", "score"])
        .doUpdateSet((row) => ({ entries: row("rankCounts.entries", "+", entries) })),
    )
    .execute();
}

/** Call it in the transaction that moves an entry. Undefined is off the board. */
export async function updateRankCounts(
  db: Db,
  from: BoardScore | undefined,
  to: BoardScore | undefined,
): Promise<void> {
  if (from?.board === to?.board && from?.score === to?.score) return;
  if (from) await add(db, from, -1);
  if (to) await add(db, to, 1);
}

/** How many entries of the board have a lower score, or a higher one. */
export async function countEntriesBeyond(
  db: Db,
  side: "<" | ">",
  { board, score }: BoardScore,
): Promise<number> {
  const { entries } = await db
    .selectFrom("rankCounts")
    .select((row) => row.fn.sum<string | number | null>("entries").as("entries"))
    .where("board", "=", board)
    .where("score", side, score)
    .executeTakeFirstOrThrow();
  return Number(entries);
}
