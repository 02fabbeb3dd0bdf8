import { COUNTERS, type Counter, type Counts } from "../../shared/content/feats.ts";
import type { Db } from "./tables.ts";

export async function countsOf(db: Db, profileId: string): Promise<Counts> {
  const rows = await db
    .selectFrom("counts")
    .select(["counter", "value"])
    .where("profileId", "=", profileId)
    .execute();
  return Object.fromEntries(rows.map(({ counter, value }) => [counter, value]));
}

/** Call it once for each match. Returns the counts before and after. */
export async function addCounts(db: Db, profileId: string, added: Counts): Promise<[Counts, Counts]> {
  const before = await countsOf(db, profileId);
  const changed = (Object.entries(added) as [Counter, number][]).flatMap(([counter, amount]) => {
    const known = before[counter] ?? 0;
    const value = COUNTERS.sum.some((each) => each === counter) ? known + amount : Math.max(known, amount);
    return value > known ? { profileId, counter, value } : [];
  });
  if (changed.length > 0)
    await db
      .insertInto("counts")
      .values(changed)
      .onConflict((conflict) =>
        conflict
          .columns(["profileId", "counter"])
          .doUpdateSet((row) => ({ value: row.ref("excluded.value") })),
      )
      .execute();
  return [
    before,
    { ...before, ...Object.fromEntries(changed.map(({ counter, value }) => [counter, value])) },
  ];
}
