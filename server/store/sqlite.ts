import { closeSync, existsSync, openSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CamelCasePlugin, Kysely, sql } from "kysely";
import Database from "libsql";
import pRetry, { type Options as RetryOptions } from "p-retry";
import { StartError } from "../config/config.ts";
import { LibsqlDialect } from "../library-patches/libsql-dialect.ts";
import { ensureDataFolder } from "./data-folder.ts";
import { errorCodeOf, type DatabaseConnection, type TransactionAccess } from "./engine.ts";
import { migrate, readSchemaVersion } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

export const SQLITE_FILE = "downworld.sqlite";

/** Another process may be migrating. */
const RETRY_LOCKS: RetryOptions = {
  retries: 199,
  minTimeout: 50,
  factor: 1,
  shouldRetry: ({ error }) => errorCodeOf(error).startsWith("SQLITE_BUSY"),
};
/** A larger file is not read from end to end at each start. SQLite still notices one that is cut short. */
const CHECKED_UP_TO_BYTES = 16_000_000;

const queriesOn = (file: Database.Database): Db =>
  new Kysely<Tables>({ dialect: new LibsqlDialect(file), plugins: [new CamelCasePlugin()] });

const readOnly = (path: string) => new Database(`${pathToFileURL(path).href}?mode=ro`);

/** Empty, and in memory. */
export const openInMemory = (): Db => queriesOn(new Database(":memory:"));

/** Read-only, so that a file that is refused keeps every byte. */
async function checkIntegrity(path: string): Promise<void> {
  const db = queriesOn(readOnly(path));
  try {
    const tables = await sql`select 1 from sqlite_master where name = 'migrations'`.execute(db);
    if (tables.rows.length > 0) await readSchemaVersion(db);
    if (statSync(path).size > CHECKED_UP_TO_BYTES) return;
    const { rows } = await sql<{ quickCheck: string }>`pragma quick_check(1)`.execute(db);
    if (rows[0]?.quickCheck !== "ok") throw damagedFileError(path);
  } catch (error) {
    // A first start was killed half way, and left a journal that only a writer can undo.
    if (errorCodeOf(error) !== "SQLITE_READONLY_ROLLBACK") throw error;
  } finally {
    await db.destroy();
  }
}

async function open(path: string, isPrepared: boolean): Promise<DatabaseConnection> {
  const file = new Database(path);
  const db = queriesOn(file);
  const engine: DatabaseConnection = {
    read: (work) => work(db),
    write: (work) => db.transaction().execute(work),
    async close() {
      // libsql leaves the closing to the garbage collector. This makes the one file whole, and fit to be copied.
      await sql`pragma wal_checkpoint(truncate)`.execute(db).finally(() => db.destroy());
    },
  };
  try {
    file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on");
    file.exec("pragma foreign_keys = on; pragma secure_delete = on");
    if (!isPrepared) await engine.write(migrate);
    return engine;
  } catch (error) {
    file.close();
    throw error;
  }
}

const damagedFileError = (path: string) =>
  new StartError(
    `${path} is damaged, or is not a database: move it away, then restore a backup or start afresh.`,
  );

function explainSqliteError(error: unknown, path: string): StartError {
  if (error instanceof StartError) return error;
  // Neither SQLite's nor the file system's.
  if (error instanceof Error && !("code" in error))
    return new StartError(`${path} could not be used: ${error.message}`);
  const code = errorCodeOf(error);
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return damagedFileError(path);
  if (code.startsWith("SQLITE_BUSY")) return new StartError(`${path} is locked by another program.`);
  if (code === "SQLITE_ERROR") return new StartError(`${path} is not a database of downWorld's.`);
  return new StartError(`${path} cannot be written: check its permissions and the disk's free space.`);
}

/** SQLite opens a read-only file without an error, and would fail only at the first reward. */
function requireWritable(path: string): void {
  try {
    if (existsSync(path)) closeSync(openSync(path, "r+"));
  } catch (error) {
    throw explainSqliteError(error, path);
  }
}

const retryWhileLocked = <Result>(path: string, attempt: () => Promise<Result>): Promise<Result> =>
  pRetry(attempt, RETRY_LOCKS).catch((error: unknown) => Promise.reject(explainSqliteError(error, path)));

function writablePathIn(folder: string): string {
  ensureDataFolder(folder);
  const path = resolve(folder, SQLITE_FILE);
  for (const suffix of ["", "-wal", "-shm"]) requireWritable(path + suffix);
  return path;
}

export async function openSqlite(
  folder: string | undefined,
  isPrepared: boolean,
): Promise<DatabaseConnection> {
  if (folder === undefined) return open(":memory:", false);
  // Unchecked: closing any handle of the file would drop the locks that another thread holds on it.
  if (isPrepared) return open(resolve(folder, SQLITE_FILE), true);
  const path = writablePathIn(folder);
  return retryWhileLocked(path, async () => {
    if (existsSync(path)) await checkIntegrity(path);
    return open(path, false);
  });
}

/** With a write-ahead log, a reader sees the instant of its first read, and holds up no writer. */
async function inSnapshot<Result>(path: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const file = readOnly(path);
  try {
    file.exec("begin; select count(*) from sqlite_master");
    return await work(queriesOn(file));
  } finally {
    if (file.inTransaction) file.exec("rollback");
    file.close();
  }
}

export async function runSqliteCommand<Result>(
  folder: string,
  access: TransactionAccess,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const path = resolve(folder, SQLITE_FILE);
  if (access !== "create" && !existsSync(path))
    throw new StartError(`There is no database at ${path}: set DATA_DIR or DATABASE_URL as for the server.`);
  // A lock is met only as a transaction begins, so `work` runs once.
  if (access === "read") return retryWhileLocked(path, () => inSnapshot(path, work));
  writablePathIn(folder);
  return retryWhileLocked(path, async () => {
    const engine = await open(path, true);
    return engine.write(work).finally(() => engine.close());
  });
}
