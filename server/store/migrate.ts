import type { Kysely } from "kysely";
import { StartError } from "../config/config.ts";
import { MIGRATIONS } from "./migrations.ts";
import { isoTimestamp, type Db } from "./tables.ts";

/** Refuses a version that this program does not know. */
export async function readSchemaVersion(db: Db): Promise<number> {
  const latest = db.selectFrom("migrations").select("version").orderBy("version", "desc");
  const version = (await latest.executeTakeFirst())?.version ?? 0;
  if (version <= MIGRATIONS.length) return version;
  throw new StartError(
    `The database is from a newer downWorld (version ${version}, and this one knows ${MIGRATIONS.length}), so it was left untouched: update downWorld.`,
  );
}

/** The version of a database that may be empty. */
export async function ensureMigrationsTable(db: Db): Promise<number> {
  await db.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("version", "integer", (column) => column.primaryKey())
    .addColumn("applied_at", "text", (column) => column.notNull())
    .execute();
  return readSchemaVersion(db);
}

export async function migrateTo(db: Db, target: number): Promise<void> {
  let version = await ensureMigrationsTable(db);
  for (const migration of MIGRATIONS.slice(version, target)) {
    await migration(db as Kysely<unknown>);
    await db.insertInto("migrations").values({ version: ++version, appliedAt: isoTimestamp() }).execute();
  }
}

/** Run it in one transaction, and one process at a time. Kysely's own migrator does neither on SQLite. */
export const migrate = (db: Db): Promise<void> => migrateTo(db, MIGRATIONS.length);
