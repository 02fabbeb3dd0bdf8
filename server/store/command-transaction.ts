import { loadSqlite, type DatabaseSettings, type TransactionAccess } from "./engine.ts";
import type { Db } from "./tables.ts";

/** One transaction of a command, however long, on the database as it is: nothing is migrated. A failure is a `StartError`. */
export async function runCommandTransaction<Result>(
  { databaseUrl, dataDir = "" }: DatabaseSettings,
  access: TransactionAccess,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  if (databaseUrl) return (await import("./postgres.ts")).runPostgresCommand(databaseUrl, access, work);
  return (await loadSqlite()).runSqliteCommand(dataDir, access, work);
}
