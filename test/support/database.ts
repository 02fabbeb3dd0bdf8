import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sql } from "kysely";
import Database from "libsql";
import pRetry from "p-retry";
import pg from "pg";
import { inject, onTestFinished, vi } from "vitest";
import { Refusal } from "../../server/errors.ts";
import { Journal } from "../../server/results/journal.ts";
import { ResultSaver } from "../../server/results/result-saver.ts";
import { openDatabase } from "../../server/store/engine.ts";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { Store } from "../../server/store/store.ts";
import { temporaryFolder } from "./process.ts";
import { startRelay } from "./relay.ts";

const EVERY_10_MS = { retries: Infinity, minTimeout: 10, factor: 1 };

function withOpeners(database) {
  async function open() {
    const store = await openDatabase(database.config);
    onTestFinished(() => store.close());
    // SQLite waits for no lock, and a server beside the test may be writing.
    const shouldRetry = ({ error }) => error.code === "SQLITE_BUSY" && !database.isBrokenDown();
    const write = (work) => pRetry(() => store.write(work), { ...EVERY_10_MS, shouldRetry });
    return { ...store, write };
  }
  /** As a server has it, on worker threads. */
  async function openStore() {
    const store = await Store.open(database.config);
    onTestFinished(() => store.close());
    return store;
  }
  return { ...database, open, openStore };
}

export function createSqlite() {
  const dataDir = temporaryFolder();
  let rival;
  return withOpeners({
    config: { dataDir },
    settings: { DATA_DIR: dataDir },
    /** Another program takes the file's lock, once any write under way has ended. */
    breakDown: () =>
      (rival = new Database(join(dataDir, SQLITE_FILE))).exec("pragma busy_timeout = 60000; begin immediate"),
    recover: () => rival.exec("rollback"),
    isBrokenDown: () => rival?.inTransaction,
  });
}

async function createPostgres(serverUrl, options) {
  const url = new URL(serverUrl);
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`create database ${name} ${options}`).finally(() => admin.end());
  const relay = await startRelay(Number(url.port));
  onTestFinished(() => relay.close());
  const dataDir = temporaryFolder();
  Object.assign(url, { port: relay.port, pathname: name });
  return {
    relay,
    config: { databaseUrl: url.href, dataDir },
    settings: { DATABASE_URL: url.href, DATA_DIR: dataDir },
    breakDown: relay.goOffline,
    recover: relay.recover,
  };
}

/** An empty database: a SQLite file under `npm run test:long`, and PostgreSQL under `npm run test:cluster`. */
export async function createDatabase(postgresOptions = "") {
  const serverUrl = inject("postgresUrl");
  return serverUrl ? withOpeners(await createPostgres(serverUrl, postgresOptions)) : createSqlite();
}

/** Every row of every table, as text. */
export const dumpTables = (store) =>
  store.read(async (db) => {
    const rows = {};
    for (const { name } of await db.introspection.getTables())
      rows[name] = (await sql`select * from ${sql.table(name)}`.execute(db)).rows;
    return JSON.stringify(rows);
  });

/** Has a server's work in one lane fail, as in an outage, until the mock is restored. */
export function failLane(lane, times = Infinity) {
  const { run } = Store.prototype;
  return vi.spyOn(Store.prototype, "run").mockImplementation(function (asker, asked, ...task) {
    if (asked === lane && task[0] !== "noticesAfter" && times-- > 0)
      return Promise.reject(new Refusal("storage-down"));
    return run.call(this, asker, asked, ...task);
  });
}

/** A `ResultSaver` that does not get the answer to its first commit. */
export async function saverLosingFirstReply(database) {
  const store = await database.openStore();
  const run = store.run.bind(store);
  vi.spyOn(store, "run").mockImplementationOnce((...task) =>
    run(...task).then(() => Promise.reject(new Error("lost"))),
  );
  return new ResultSaver(store, new Journal(database.config.dataDir));
}
