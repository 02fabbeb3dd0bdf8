import { Readable, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { runProgram } from "../../server/cli/program.ts";
import { restoreBackup, writeBackup } from "../../server/store/backup/index.ts";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { findProfile } from "../../server/store/profiles.ts";
import { dumpTables } from "./database.ts";

/** As if the program were of another version. Returns a function that undoes it. */
export function useMigrations(migrations) {
  const real = MIGRATIONS.splice(0, Infinity, ...migrations);
  const restore = () => void MIGRATIONS.splice(0, Infinity, ...real);
  onTestFinished(restore);
  return restore;
}

/** `onChunk` may hold the backup up. */
export async function backupOf({ config }, onChunk = async () => {}) {
  const chunks = [];
  const write = (chunk, _encoding, done) => void onChunk(chunks.push(chunk)).then(() => done(), done);
  await writeBackup(config, new Writable({ write }));
  return Buffer.concat(chunks);
}

export const restore = ({ config }, bytes, replace = false) =>
  restoreBackup(config, Readable.from([bytes]), replace);

/** The rows of each table, in a form that is the same on both kinds of database. */
export async function tableContents(store) {
  const { migrations, ...tables } = JSON.parse(await dumpTables(store));
  for (const replay of tables.replays) {
    const { body } = await store.read((db) =>
      db.selectFrom("replays").select("body").where("id", "=", replay.id).executeTakeFirst(),
    );
    replay.body = Buffer.from(body).toString("hex");
  }
  const sorted = Object.entries(tables).map(([name, rows]) => [
    name,
    rows.map((row) => JSON.stringify(row)).sort(),
  ]);
  return { ...Object.fromEntries(sorted), migrations: migrations.map(({ version }) => version).sort() };
}

/** Runs `downworld profile` in this process, and returns what it prints. */
export async function runProfileCommand({ settings }, ...args) {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  for (const [name, value] of Object.entries({ DATABASE_URL: "", SETTINGS_FILE: "", ...settings }))
    vi.stubEnv(name, value);
  try {
    await runProgram(["profile", ...args]);
    return print.mock.lastCall[0];
  } finally {
    print.mockRestore();
    vi.unstubAllEnvs();
  }
}

export const profileIdOf = async (store, guest) => (await store.read((db) => findProfile(db, guest.id))).id;
