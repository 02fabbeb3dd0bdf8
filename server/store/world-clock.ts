import { randomInt } from "node:crypto";
import type { WorldClock } from "../../shared/weather/world-clock.ts";
import { isoTimestamp, type Db } from "./tables.ts";

/** The first process to start on a database makes its world. In a write, so that two cannot both be first. */
export async function ensureWorldClock(db: Db): Promise<WorldClock> {
  const known = await db.selectFrom("worlds").selectAll().executeTakeFirst();
  if (known) return { seed: known.seed, bornAt: Date.parse(known.bornAt) };
  const world = { seed: randomInt(2 ** 31), bornAt: Date.now() };
  await db
    .insertInto("worlds")
    .values({ seed: world.seed, bornAt: isoTimestamp(world.bornAt) })
    .execute();
  return world;
}
