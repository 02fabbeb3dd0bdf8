import { CamelCasePlugin, Kysely, PostgresDialect, sql, type PostgresPoolClient } from "kysely";
import pRetry, { type Options as RetryOptions } from "p-retry";
import pg from "pg";
import { StartError } from "../config/config.ts";
import { errorCodeOf, type DatabaseConnection, type TransactionAccess } from "./engine.ts";
import { migrate } from "./migrate.ts";
import { explainPostgresError } from "./postgres-errors.ts";
import type { Db, Tables } from "./tables.ts";

const TIMEOUT_MS = { connection: 5000, statement: 5000, migration: 10 * 60_000 };
/** The server ends a slow statement itself, or its backend would go on waiting. The client gives up later, on a dead link. */
const CLIENT_MARGIN_MS = 1000;
/** The store's queues ask for no more than this at once. */
const CONNECTIONS = 8;
/** Any number will do, as long as every process takes the same. */
const SCHEMA_LOCK = 0x646f776e;
/** A serialisation failure or a deadlock: PostgreSQL undid this transaction, for another to go through. */
const CONFLICT = /^(40001|40P01)$/;
const RETRY_CONFLICTS: RetryOptions = {
  retries: 39,
  minTimeout: 1,
  maxTimeout: 100,
  randomize: true,
  shouldRetry: ({ error }) => CONFLICT.test(errorCodeOf(error)),
};

/** A connection that timed out would go back to the pool still waiting, and swallow each query that it is given. */
function discardOnFailure(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    if (failure) throw failure;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity === "FATAL") failure = error as Error;
      throw error;
    }
  }
  return { query, release: () => client.release(failure) } as PostgresPoolClient;
}

function createPool(url: string, statementMs: number): Db {
  // The second takes the locks back from a process that has frozen or been cut off.
  const timeouts = `set statement_timeout = ${statementMs}; set idle_in_transaction_session_timeout = ${TIMEOUT_MS.statement}`;
  const pool = new pg.Pool({
    max: CONNECTIONS,
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS.connection,
    query_timeout: statementMs + CLIENT_MARGIN_MS,
    keepAlive: true,
    // Not as parameters of the connection, which PgBouncer refuses.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, whatever its types say
    onConnect: (client) => client.query(timeouts),
  });
  // Without listeners, these would end the process. The query that they concern, if any, fails too.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const dialect = new PostgresDialect({
    pool: { connect: async () => discardOnFailure(await pool.connect()), end: () => pool.end() },
  });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
}

/** It locks only the rows that it changes. PostgreSQL notices when two could not have run one after the other. */
const inSerializableTransaction = <Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> =>
  pRetry(() => db.transaction().setIsolationLevel("serializable").execute(work), RETRY_CONFLICTS);

/** For work that makes or drops tables, which one process does at a time. It runs once. */
const underSchemaLock = <Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> =>
  db
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
      return work(transaction);
    });

/** On a connection of its own, whose queries may take minutes. */
async function withLongTimeout<Result>(url: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = createPool(url, TIMEOUT_MS.migration);
  try {
    const { rows } = await sql<{ serverEncoding: string }>`show server_encoding`.execute(db);
    if (rows[0]?.serverEncoding !== "UTF8")
      throw new StartError(
        "The database in DATABASE_URL must have the encoding UTF8, to hold names in any script.",
      );
    return await work(db);
  } catch (error) {
    throw explainPostgresError(error);
  } finally {
    await db.destroy();
  }
}

export async function openPostgres(url: string, isPrepared: boolean): Promise<DatabaseConnection> {
  if (!isPrepared) await withLongTimeout(url, (db) => underSchemaLock(db, migrate));
  const db = createPool(url, TIMEOUT_MS.statement);
  return {
    read: (work) => work(db),
    write: (work) => inSerializableTransaction(db, work),
    close: () => db.destroy(),
  };
}

export function runPostgresCommand<Result>(
  url: string,
  access: TransactionAccess,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  async function withoutIdleTimeout(db: Db): Promise<Result> {
    // A backup waits for its pipe, and so does a restore.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
    return work(db);
  }
  return withLongTimeout(url, (db) => {
    if (access === "write") return inSerializableTransaction(db, work);
    if (access === "create") return underSchemaLock(db, withoutIdleTimeout);
    return db
      .transaction()
      .setIsolationLevel("repeatable read")
      .setAccessMode("read only")
      .execute(withoutIdleTimeout);
  });
}
