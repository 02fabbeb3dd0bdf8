import { randomUUID } from "node:crypto";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../server/log.ts";
import { Journal, JournalSlot, toJournalRecord } from "../../server/results/journal.ts";
import { ResultSaver } from "../../server/results/result-saver.ts";
import { readProfile } from "../../server/store/profiles.ts";
import {
  applyJournalledWildsSave,
  saveWilds,
  storedProgress,
  takeWildsLease,
} from "../../server/store/wilds.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { newProgress } from "../../shared/wilds/progress.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, raidVictory } from "../support/guests.ts";
import { expectSavedOnce, journalText, waitForUnsavedResults, winThroughOutage } from "../support/outage.ts";
import { runNode, temporaryFolder, weakYetiServer } from "../support/process.ts";
import { startTestServer } from "../support/test-server.ts";
import { nearCampContentDir } from "../support/wilds-client.ts";

async function startProcess() {
  const database = await createDatabase();
  const store = await database.open();
  const server = runNode(weakYetiServer(), {
    ...database.settings,
    CONTENT_DIR: nearCampContentDir(),
  });
  const [origin] = await vi.waitUntil(() => /http:\/\/127.0.0.1:\d+/.exec(server.output.out), 90_000);
  const { dataDir } = database.config;
  const restart = async () => (await startTestServer({ ...database.config, realTime: true })).stop();
  return { ...server, database, store, origin, dataDir, restart, folder: join(dataDir, "journal") };
}

test.each([
  ["SIGINT", 0],
  ["SIGKILL", null],
])("what is won in an outage outlives %s, and is saved once", async (signal, code) => {
  const { database, store, origin, dataDir, folder, child, ended, restart } = await startProcess();
  const guests = await winThroughOutage(origin, database.breakDown);
  await waitForUnsavedResults(() => journalText(dataDir));
  child.kill(signal);
  expect((await ended).code).toBe(code);
  database.recover();

  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  await restart();
  await expectSavedOnce(store, guests);
  expect(readdirSync(folder)).toEqual([]);
  // As after a crash between a commit and the removal of its file.
  cpSync(copy, folder, { recursive: true });
  await restart();
  await expectSavedOnce(store, guests);
});

test("with no journal either, the exit code says so, and the log restores it", async () => {
  const { database, store, origin, folder, child, output, ended, restart } = await startProcess();
  const guests = await winThroughOutage(origin, () => {
    database.breakDown();
    rmSync(folder, { recursive: true, maxRetries: 10 });
  });
  await waitForUnsavedResults(() => output.out);
  child.kill("SIGINT");
  const { code, out } = await ended;
  expect(code).toBe(1);
  database.recover();

  new Journal(database.config.dataDir);
  writeFileSync(join(folder, "server.log"), out.replace(/^/gm, "game-1  | "));
  await restart();
  await expectSavedOnce(store, guests);
});

async function openSaver() {
  const database = await createDatabase();
  const journal = new Journal(database.config.dataDir);
  const saver = new ResultSaver(await database.openStore(), journal);
  return { journal, saver, store: await database.open(), folder: join(database.config.dataDir, "journal") };
}

test("a file that cannot be read is named and left, and holds up no other", async () => {
  const { journal, saver, store, folder } = await openSaver();
  const error = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  const guest = newGuest();
  const line = JSON.stringify(toJournalRecord(raidVictory([guest])));
  const bad = { "0-cut": line.slice(0, -9), "0-newer": line.replace('"journal":1', '"journal":2') };
  for (const [name, text] of Object.entries(bad)) writeFileSync(join(folder, name), text);
  await journal.add(raidVictory([guest]));
  await saver.recover();
  await saver.flush();
  expect((await store.read((db) => readProfile(db, guest))).gold).toBe(100);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(bad));
  expect(error.mock.calls.map(([{ file }]) => file)).toEqual(
    Object.keys(bad).map((name) => join(folder, name)),
  );
});

test("a valley's old save pays its win, and never replaces later progress", async () => {
  const store = await (await createDatabase()).open();
  const guest = newGuest();
  const { hold } = await store.write((db) => takeWildsLease(db, guest));
  const saveAt = (x) => ({
    progress: JSON.stringify({ ...newProgress(VALLEY), at: { x, y: 0 } }),
    at: new Date(Date.now() + 60_000 * x).toISOString(),
  });
  async function recover(x) {
    const win = { id: randomUUID(), endedAt: new Date().toISOString(), gold: 10 };
    await store.write((db) => applyJournalledWildsSave(db, hold, { ...saveAt(x), win }));
    const { at } = JSON.parse(await store.read((db) => storedProgress(db, hold.profileId)));
    return [at.x, (await store.read((db) => readProfile(db, guest))).gold];
  }
  await store.write((db) => saveWilds(db, hold, saveAt(2)));
  expect([await recover(1), await recover(3)]).toEqual([
    [2, 10],
    [3, 20],
  ]);
  await store.write((db) => takeWildsLease(db, guest));
  expect(await recover(4)).toEqual([3, 30]);
});

test("a copy that changes fast is one file, of the latest, and then none", async () => {
  const dataDir = temporaryFolder();
  const journal = new Journal(dataDir);
  const add = vi.spyOn(journal, "add");
  const copy = new JournalSlot(journal);
  const results = Array.from({ length: 100 }, () => raidVictory([]));
  for (const some of [results.slice(0, 50), results.slice(50)]) {
    for (const result of some) copy.set(result);
    await copy.write();
  }
  expect([add.mock.calls.length, JSON.parse(journalText(dataDir)).match]).toEqual([2, results.at(-1).id]);
  copy.set(undefined);
  await copy.write();
  expect(journalText(dataDir)).toBe("");
});

test("a result that is still on its way to the journal is not logged as lost", async () => {
  const logError = vi.spyOn(log, "error");
  onTestFinished(() => logError.mockRestore());
  const saver = new ResultSaver({}, new Journal(temporaryFolder()));
  const slot = saver.newJournalSlot();
  slot.set(raidVictory([]));
  const save = vi.fn(async () => "saved");
  save.mockImplementationOnce(async () => {
    slot.set(raidVictory([]));
    throw new Error("down");
  });
  expect(await saver.persist(slot, save)).toBe("saved");
  expect(logError).not.toHaveBeenCalled();
});
