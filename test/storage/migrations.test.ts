import { expect, test, vi } from "vitest";
import { StartError } from "../../server/config/config.ts";
import { Refusal } from "../../server/errors.ts";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { readProfile } from "../../server/store/profiles.ts";
import { Store } from "../../server/store/store.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { DEFAULT_TEAM } from "../../shared/duel/presets.ts";
import { useMigrations } from "../support/admin.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { newGuest, saveRaidWin } from "../support/guests.ts";
import { runNode } from "../support/process.ts";
import { startTestServer } from "../support/test-server.ts";

const versionsIn = async (store) =>
  (await store.read((db) => db.selectFrom("migrations").select("version").orderBy("version").execute())).map(
    ({ version }) => version,
  );
const ALL_VERSIONS = MIGRATIONS.map((_, index) => index + 1);

test("a second start changes nothing", async () => {
  const database = await createDatabase();
  const store = await database.open();
  await saveRaidWin(store, [newGuest()]);
  const before = await dumpTables(store);
  expect(await dumpTables(await database.open())).toBe(before);
});

test.each([1, 2])(
  "a database of version %i is brought up to date, and keeps its profiles",
  async (version) => {
    const database = await createDatabase();
    const restore = useMigrations(MIGRATIONS.slice(0, version));
    const [store, guest] = [await database.open(), newGuest("Zoé")];
    await store.write(async (db) => {
      const profile = { id: "p", name: "Zoé", ...DEFAULT_LOOK, level: 3, xp: 4, gold: 50, createdAt: "2026" };
      await db.insertInto("profiles").values(profile).execute();
      await db.insertInto("guests").values({ id: guest.id, profileId: "p" }).execute();
    });
    restore();
    const updated = await database.open();
    await saveRaidWin(updated, [{ ...guest, name: "Other" }]);
    expect(await versionsIn(updated)).toEqual(ALL_VERSIONS);
    expect(await updated.read((db) => readProfile(db, guest))).toMatchObject({
      name: "Zoé",
      level: 3,
      gold: 150,
      team: DEFAULT_TEAM,
      rating: 1000,
      ratedGames: 0,
    });
  },
);

test("a migration that fails half way leaves nothing behind", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const before = await dumpTables(store);
  const addTable = (db) => db.schema.createTable("half").addColumn("id", "text").execute();
  useMigrations([...MIGRATIONS, addTable, addTable]);
  await expect(database.open()).rejects.toThrow(StartError);
  expect(await dumpTables(store)).toBe(before);
});

test("a database from a newer version is refused untouched", async () => {
  const database = await createDatabase();
  const restore = useMigrations([...MIGRATIONS, (db) => db.schema.dropTable("transfers").execute()]);
  const newer = await database.open();
  const before = await dumpTables(newer);
  restore();
  await expect(database.open()).rejects.toThrow(/^The database is from a newer downWorld .* untouched/);
  expect(await dumpTables(newer)).toBe(before);
});

test.each([
  ["an empty", 0],
  ["an old", 2],
])(
  "three processes that start at once on %s database migrate it once, and make one world",
  async (_, version) => {
    const database = await createDatabase();
    const update = useMigrations(MIGRATIONS.slice(0, version));
    if (version > 0) await database.open();
    update();
    const script = `
    import { once } from "node:events";
    import pRetry from "p-retry";
    import "./server/store/postgres.ts";
    import "./server/store/sqlite.ts";
    import { openDatabase } from "./server/store/engine.ts";
    import { ensureWorldClock } from "./server/store/world-clock.ts";
    console.log("ready");
    await once(process.stdin.resume(), "end");
    const store = await openDatabase(${JSON.stringify(database.config)});
    // As a server's start does: another of the three may hold SQLite's lock.
    const world = await pRetry(() => store.write(ensureWorldClock), { retries: 200, minTimeout: 50, factor: 1 });
    console.log(JSON.stringify(world));
    await store.close();`;
    const processes = [1, 2, 3].map(() => runNode(["--import", "tsx", "--input-type=module", "-e", script]));
    await vi.waitUntil(() => processes.every(({ output }) => output.out || output.err), 90_000);
    for (const { child } of processes) child.stdin.end();
    for (const { ended } of processes) expect(await ended).toMatchObject({ code: 0, err: "" });
    expect(new Set(processes.map(({ output }) => output.out)).size).toBe(1);
    expect(processes[0].output.out).toContain("bornAt");
    expect(await versionsIn(await database.open())).toEqual(ALL_VERSIONS);
  },
);

test("a server starts although its first write meets a lock", async () => {
  vi.spyOn(Store.prototype, "run").mockRejectedValueOnce(new Refusal("storage-down"));
  const { origin } = await startTestServer({ realTime: true });
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
});
