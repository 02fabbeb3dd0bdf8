import type { Config } from "../config/config.ts";
import { sqliteLoadError } from "./load-failure.ts";
import type { Db } from "./tables.ts";

export type DatabaseSettings = Pick<Config, "databaseUrl" | "dataDir">;

/** A connection on the thread that opened it. It holds all that differs between SQLite and PostgreSQL. */
export interface DatabaseConnection {
  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /**
   * A transaction that behaves as if no other overlapped it, in any process: it can read, decide and write with no
   * further lock. `work` may be run more than once. It is on the disk when this resolves.
   */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** A command's transaction: a snapshot that holds up no writer, a write, or a write that may make the database. */
export type TransactionAccess = "read" | "write" | "create";

/** The short name that a driver or the system gives to an error. */
export const errorCodeOf = (error: unknown): string => (error as { code?: string }).code || "no answer";

const importSqlite = () =>
  import("./sqlite.ts").catch((error: unknown) => Promise.reject(sqliteLoadError(error)));
let sqlite: ReturnType<typeof importSqlite> | undefined;

/** Its driver is a binary, which some systems cannot load. A second attempt would only add a warning. */
export const loadSqlite = () => (sqlite ??= importSqlite());

/** Loads only the driver in use, and returns its way to open the database. */
export async function loadDriver({ databaseUrl, dataDir }: DatabaseSettings) {
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres.bind(null, databaseUrl);
  return (await loadSqlite()).openSqlite.bind(null, dataDir);
}

/** Checks and migrates the database, unless it `isPrepared` already, or throws a `StartError`. */
export const openDatabase = async (
  settings: DatabaseSettings,
  isPrepared = false,
): Promise<DatabaseConnection> => (await loadDriver(settings))(isPrepared);
