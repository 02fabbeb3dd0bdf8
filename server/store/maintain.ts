import { loadSqlite, type Access, type DatabaseSettings } from "./engine.ts";
import type { Db } from "./tables.ts";

/** One transaction of a command, however long, on the database as it is: nothing is migrated. A fault is a `StartError`. */
export async function maintain<Result>(
  { databaseUrl, dataDir = "" }: DatabaseSettings,
  access: Access,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  if (databaseUrl) return (await import("./postgres.ts")).maintainPostgres(databaseUrl, access, work);
  return (await loadSqlite()).maintainSqlite(dataDir, access, work);
}
