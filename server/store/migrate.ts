import type { Kysely } from "kysely";
import { StartError } from "../config.ts";
import type { Engine } from "./engine.ts";
import { MIGRATIONS } from "./migrations.ts";
import { instant, type Db } from "./tables.ts";

/** Refuses a version that this program does not know. */
export async function knownVersionOf(db: Db): Promise<number> {
  const latest = db.selectFrom("migrations").select("version").orderBy("version", "desc");
  const version = (await latest.executeTakeFirst())?.version ?? 0;
  if (version <= MIGRATIONS.length) return version;
  throw new StartError(
    `The database is from a newer downWorld (version ${version}, and this one knows ${MIGRATIONS.length}), so it was left untouched: update downWorld.`,
  );
}

/** All or nothing, and one process at a time. Kysely's own migrator is neither on SQLite. */
export const migrate = (engine: Engine, migrations = MIGRATIONS): Promise<void> =>
  engine.write(async (db) => {
    await db.schema
      .createTable("migrations")
      .ifNotExists()
      .addColumn("version", "integer", (column) => column.primaryKey())
      .addColumn("applied_at", "text", (column) => column.notNull())
      .execute();
    let version = await knownVersionOf(db);
    for (const migration of migrations.slice(version)) {
      await migration(db as Kysely<unknown>);
      await db.insertInto("migrations").values({ version: ++version, appliedAt: instant() }).execute();
    }
  });
