import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sql } from "kysely";
import Database from "libsql";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { openStore } from "../../server/store/store.ts";
import { temporaryFolder } from "./process.ts";
import { startRelay } from "./relay.ts";

function openable(database) {
  async function open() {
    const store = await openStore(database.config);
    onTestFinished(() => store.close());
    return store;
  }
  return { ...database, open };
}

export function createSqlite() {
  const dataDir = temporaryFolder();
  let rival;
  return openable({
    config: { dataDir },
    settings: { DATA_DIR: dataDir },
    /** Another program holds the file's lock. */
    breakDown: () => (rival = new Database(join(dataDir, SQLITE_FILE))).exec("begin immediate"),
    mend: () => rival.exec("rollback"),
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
  Object.assign(url, { port: relay.port, pathname: name });
  return {
    relay,
    config: { databaseUrl: url.href },
    settings: { DATABASE_URL: url.href },
    breakDown: relay.goOffline,
    mend: relay.mend,
  };
}

/** An empty database: a SQLite file under `npm test`, and PostgreSQL under `npm run test:cluster`. */
export async function createDatabase(postgresOptions = "") {
  const serverUrl = inject("postgresUrl");
  return serverUrl ? openable(await createPostgres(serverUrl, postgresOptions)) : createSqlite();
}

/** Every row of every table, as text. */
export const dump = (store) =>
  store.read(async (db) => {
    const rows = {};
    for (const { name } of await db.introspection.getTables())
      rows[name] = (await sql`select * from ${sql.table(name)}`.execute(db)).rows;
    return JSON.stringify(rows);
  });
