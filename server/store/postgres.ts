import { CamelCasePlugin, Kysely, PostgresDialect, sql, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StartError } from "../config.ts";
import { codeOf, type Access, type Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

const TIMEOUT_MS = { connection: 5000, query: 5000, migration: 10 * 60_000 };
/** Apart, or writes that wait for the lock would take them all. Only one write runs at a time anyway. */
const CONNECTIONS = { reads: 8, writes: 2 };
/** Any number will do, as long as every process takes the same. */
const WRITE_LOCK = 0x646f776e;

/** A connection that timed out would go back to the pool still waiting, and swallow each query that it is given. */
function discardedOnceBroken(client: pg.PoolClient): PostgresPoolClient {
  let fault: Error | undefined;
  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    if (fault) throw fault;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL") fault = error as Error;
      throw error;
    }
  }
  return { query, release: () => client.release(fault) } as PostgresPoolClient;
}

function pooled(url: string, queryMs: number, max: number): Db {
  const pool = new pg.Pool({
    max,
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS.connection,
    query_timeout: queryMs,
    keepAlive: true,
  });
  // Unheard, these would end the process. The query that they concern, if any, fails too.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const dialect = new PostgresDialect({
    pool: { connect: async () => discardedOnceBroken(await pool.connect()), end: () => pool.end() },
  });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

function connect(url: string, queryMs: number): Engine {
  const db = pooled(url, queryMs, CONNECTIONS.reads);
  const writer = pooled(url, queryMs, CONNECTIONS.writes);
  return {
    db,
    write: (work) =>
      writer
        .transaction()
        .setIsolationLevel("read committed")
        .execute(async (transaction) => {
          // The timeout takes the lock back from a process that has frozen or been cut off.
          await sql`select set_config('idle_in_transaction_session_timeout', ${String(TIMEOUT_MS.query)}, true),
            pg_advisory_xact_lock(${WRITE_LOCK})`.execute(transaction);
          return work(transaction);
        }),
    async close() {
      await Promise.all([db.destroy(), writer.destroy()]);
    },
  };
}

/** In words of our own: the driver's may quote parts of a mistyped URL, and so of its password. */
function explain(error: unknown): StartError {
  if (error instanceof StartError) return error;
  const code = codeOf(error);
  const faults: Partial<Record<string, string>> = {
    "28P01": "refused the user or the password",
    "28000": "refused the user or the password",
    "3D000": "has no database of that name",
    "42501": "does not let this user create tables",
    "42P01": "has no data of downWorld's in that database",
    "53100": "has a full disk",
    "42P07": "has another program's tables in that database",
    "42703": "has another program's tables in that database",
  };
  const otherwise = error instanceof pg.DatabaseError ? "answered with an error" : "cannot be reached";
  return new StartError(`The PostgreSQL server in DATABASE_URL ${faults[code] ?? `${otherwise} (${code})`}.`);
}

/** On a connection of its own, whose queries may take minutes. */
async function patiently<Result>(url: string, work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const patient = connect(url, TIMEOUT_MS.migration);
  try {
    const { rows } = await sql<{ serverEncoding: string }>`show server_encoding`.execute(patient.db);
    if (rows[0]?.serverEncoding !== "UTF8")
      throw new StartError(
        "The database in DATABASE_URL must have the encoding UTF8, to hold names in any script.",
      );
    return await work(patient);
  } catch (error) {
    throw explain(error);
  } finally {
    await patient.close();
  }
}

export async function openPostgres(url: string): Promise<Engine> {
  await patiently(url, migrate);
  return connect(url, TIMEOUT_MS.query);
}

export function maintainPostgres<Result>(
  url: string,
  access: Access,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  async function unhurried(db: Db): Promise<Result> {
    // A backup waits for its pipe, and so does a restore.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
    return work(db);
  }
  return patiently(url, (engine) =>
    access === "read"
      ? engine.db
          .transaction()
          .setIsolationLevel("repeatable read")
          .setAccessMode("read only")
          .execute(unhurried)
      : engine.write(access === "create" ? unhurried : work),
  );
}
