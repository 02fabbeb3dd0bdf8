import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { runCommandTransaction } from "../../../server/store/command-transaction.ts";
import { openDatabase } from "../../../server/store/engine.ts";
import { readProfile } from "../../../server/store/profiles.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { newGuest, saveRaidWin } from "../../support/guests.ts";
import { temporaryFolder } from "../../support/process.ts";

const NEWER = "create table migrations (version integer); insert into migrations values (999)";
const newPath = () => join(temporaryFolder(), SQLITE_FILE);

async function open(path) {
  const store = await openDatabase({ dataDir: join(path, "..") });
  onTestFinished(() => store.close());
  return store;
}

/** The file of a server that has seen one win, and stopped. */
async function usedFile(guest = newGuest()) {
  const [path, copy] = [newPath(), newPath()];
  const store = await openDatabase({ dataDir: join(path, "..") });
  await saveRaidWin(store, [guest]);
  await store.close();
  copyFileSync(path, copy);
  return copy;
}

async function expectRefusedUntouched(path, message, suffixes = [""]) {
  const bytes = () => suffixes.map((suffix) => readFileSync(path + suffix).toString("base64"));
  const before = bytes();
  await expect(open(path)).rejects.toThrow(message);
  expect(bytes()).toEqual(before);
}

test("the folder is made, and each commit goes to the disk", async () => {
  const store = await open(join(temporaryFolder(), "new", "folder", SQLITE_FILE));
  const pragma = async (name) => (await store.read((db) => sql.raw(`pragma ${name}`).execute(db))).rows[0];
  expect([await pragma("journal_mode"), await pragma("synchronous")]).toEqual([
    { journalMode: "wal" },
    { synchronous: 2 },
  ]);
});

test("once the server has stopped, the one file is a whole backup", async () => {
  const guest = newGuest();
  const store = await open(await usedFile(guest));
  expect((await store.read((db) => readProfile(db, guest))).gold).toBe(100);
});

test("a newer file keeps every byte, and so its journal mode", async () => {
  const path = newPath();
  new Database(path).exec(NEWER);
  await expectRefusedUntouched(path, "from a newer downWorld");
});

test("so does one whose server crashed, with its version still in the write-ahead log", async () => {
  const [live, path] = [newPath(), newPath()];
  const crashed = new Database(live);
  crashed.exec(`pragma journal_mode = wal; ${NEWER}`);
  for (const suffix of ["", "-wal"]) copyFileSync(live + suffix, path + suffix);
  crashed.close();
  await expectRefusedUntouched(path, "from a newer downWorld", ["", "-wal"]);
});

test.each([
  ["is not a database", () => Buffer.from("Dear diary, ".repeat(999))],
  ["is cut short", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["has a spoilt page", (bytes) => bytes.fill(0xff, bytes.length - 4096)],
])("a file that %s is refused untouched", async (_what, spoil) => {
  const path = await usedFile();
  writeFileSync(path, spoil(readFileSync(path)));
  await expectRefusedUntouched(path, `${path} is damaged`);
});

test("a folder in the file’s place gets one sentence", async () => {
  const path = newPath();
  mkdirSync(path);
  await expect(open(path)).rejects.toThrow(`${path} cannot be written`);
});

test("so does a file that this user may only read", async () => {
  const path = await usedFile();
  chmodSync(join(path, ".."), 0o777);
  chmodSync(path, 0o444);
  // Root may write anything.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid("nobody");
  await expectRefusedUntouched(path, `${path} cannot be written`).finally(() => isRoot && process.seteuid(0));
});

test("a large file is not read through at the start, but one that is cut short is still refused", async () => {
  const path = await usedFile();
  const file = new Database(path);
  file.exec("create table bulk as select zeroblob(17000000); pragma wal_checkpoint(truncate)");
  file.close();
  const [bytes, cut, spoilt] = [readFileSync(path), newPath(), newPath()];
  writeFileSync(cut, bytes.subarray(0, -8192));
  await expect(open(cut)).rejects.toThrow(`${cut} is damaged`);
  writeFileSync(spoilt, bytes.fill(0xff, 8_000_000, 8_100_000));
  expect((await (await open(spoilt)).read((db) => readProfile(db, newGuest()))).level).toBe(1);
});

test.each(["read", "write"])("a command's own failure to %s is not blamed on the disk", async (access) => {
  const dataDir = join(await usedFile(), "..");
  const fail = () => Promise.reject(new SyntaxError("a row is not JSON"));
  await expect(runCommandTransaction({ dataDir }, access, fail)).rejects.toThrow(
    "could not be used: a row is not JSON",
  );
});
