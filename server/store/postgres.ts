import { CamelCasePlugin, Kysely, PostgresDialect, sql, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StartError } from "../config.ts";
import { codeOf, type Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import type { Tables } from "./tables.ts";

const TIMEOUT_MS = { connection: 5000, query: 5000, migration: 10 * 60_000 };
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

function connect(url: string, queryMs: number): Engine {
  const pool = new pg.Pool({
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
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
  return {
    db,
    write: (work) =>
      db
        .transaction()
        .setIsolationLevel("read committed")
        .execute(async (transaction) => {
          // The timeout takes the lock back from a process that has frozen or been cut off.
          await sql`select set_config('idle_in_transaction_session_timeout', ${String(TIMEOUT_MS.query)}, true),
            pg_advisory_xact_lock(${WRITE_LOCK})`.execute(transaction);
          return work(transaction);
        }),
    close: () => db.destroy(),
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
    "42P07": "has another program's tables in that database",
    "42703": "has another program's tables in that database",
  };
  const otherwise = error instanceof pg.DatabaseError ? "answered with an error" : "cannot be reached";
  return new StartError(`The PostgreSQL server in DATABASE_URL ${faults[code] ?? `${otherwise} (${code})`}.`);
}

export async function openPostgres(url: string): Promise<Engine> {
  const patient = connect(url, TIMEOUT_MS.migration);
  try {
    const { rows } = await sql<{ serverEncoding: string }>`show server_encoding`.execute(patient.db);
    if (rows[0]?.serverEncoding !== "UTF8")
      throw new StartError(
        "The database in DATABASE_URL must have the encoding UTF8, to hold names in any script.",
      );
    await migrate(patient);
  } catch (error) {
    throw explain(error);
  } finally {
    await patient.close();
  }
  return connect(url, TIMEOUT_MS.query);
}
