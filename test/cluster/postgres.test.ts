import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { StartError } from "../../server/config/config.ts";
import { log } from "../../server/log.ts";
import { openDatabase } from "../../server/store/engine.ts";
import { QUERY_LANES } from "../../server/store/lanes.ts";
import { buyGlow, readProfile } from "../../server/store/profiles.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, raidVictory, saveRaidWin, setProfileFields } from "../support/guests.ts";
import { addReplay } from "../support/populated-database.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

test.each([
  [{ password: "hunter2" }, "refused the user or the password"],
  [{ pathname: "nothing" }, "has no database of that name"],
  [
    { search: "sslmode=verify-full" },
    "does not offer TLS: turn it on there, or take sslmode out of DATABASE_URL",
  ],
  [
    { search: "sslrootcert=/nothing.pem" },
    "was not tried, because the file in sslrootcert, sslcert or sslkey cannot be read",
  ],
])("a DATABASE_URL with %j stops the start with one sentence", async (parts, fault) => {
  const { config } = await createDatabase();
  const databaseUrl = Object.assign(new URL(config.databaseUrl), parts).href;
  await expect(openDatabase({ databaseUrl })).rejects.toEqual(
    new StartError(`The PostgreSQL server in DATABASE_URL ${fault}.`),
  );
});

test("so does a server that is not there", async () => {
  const database = await createDatabase();
  database.breakDown();
  await expect(database.open()).rejects.toThrow(
    /^The PostgreSQL server in DATABASE_URL cannot be reached \([\w ]+\)\.$/,
  );
});

test("so does a database that could not hold every name", async () => {
  const database = await createDatabase("encoding 'LATIN1' template template0");
  await expect(database.open()).rejects.toThrow("must have the encoding UTF8");
});

test("two servers on one database pay each match once, and sell each glow once", async () => {
  const database = await createDatabase();
  const [stores, guest] = [[await database.open(), await database.open()], newGuest()];
  const onBoth = (work) => Promise.all(stores.map((store) => store.write(work)));
  await Promise.all(
    Array.from({ length: 10 }, () => raidVictory([guest])).map((match) =>
      onBoth((db) => settleRaid(db, match)),
    ),
  );
  await onBoth((db) => buyGlow(db, guest, "moss"));
  expect(await stores[0].read((db) => readProfile(db, guest))).toMatchObject({ gold: 900, level: 3 });
});

test("a database that falls silent keeps nobody out, and the reward is saved once it is back", async () => {
  const world = await startServerWithDatabase();
  const guest = newGuest();
  await world.ask(guest, "/change", { changes: { heroClass: "thief" } });
  world.database.relay.discard();
  const host = await world.host(guest);
  expect(world.heroOf(host).look).toEqual(DEFAULT_LOOK);
  await world.fight(host);
  await world.slay(host);
  world.database.recover();
  await world.until(() => host.reward);
  // Each connection that was caught in the silence has been dropped, or one of these would hang on it.
  const answers = await Promise.all([1, 2, 3, 4].map(() => world.ask(guest)));
  expect(answers).toMatchObject(Array(4).fill({ gold: 100, look: { heroClass: "thief" } }));
});

test("a write waits neither for another profile's nor for a replay's", async () => {
  const database = await createDatabase();
  const [holder, store] = [await database.open(), await database.open()];
  const [held, free] = [newGuest(), newGuest()];
  for (const guest of [held, free]) await setProfileFields(store, guest, { gold: 500 });
  let paid;
  await holder.write(async (db) => {
    await buyGlow(db, held, "moss");
    await addReplay(db, "R", 100, [{ guestId: free.id, seat: 0, name: "Ayla" }]);
    paid ??= await saveRaidWin(store, [free]);
  });
  const goldOf = async (guest) => (await store.read((db) => readProfile(db, guest))).gold;
  expect([await goldOf(held), await goldOf(free)]).toEqual([400, 600]);
});

test("with its tables locked, the server ends each statement, so no backend is left waiting", async () => {
  const database = await createDatabase();
  const store = await database.openStore();
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  const locker = new pg.Client(database.config.databaseUrl);
  await locker.connect();
  onTestFinished(() => locker.end().finally(() => warn.mockRestore()));
  await locker.query("begin; lock table guests");
  const tasks = { lookUp: "readProfile", browse: "ladder", change: "offerTransfer" };
  const answers = await Promise.allSettled(
    Object.entries(tasks).flatMap(([lane, name]) =>
      Array.from({ length: QUERY_LANES[lane].concurrency }, () => store.run({}, lane, name, newGuest())),
    ),
  );
  expect(new Set(answers.map(({ reason }) => reason.message))).toEqual(new Set(["storage-down"]));
  const waiting =
    "select pid from pg_locks where not granted and relation = 'guests'::regclass and database = (select oid from pg_database where datname = current_database())";
  await expect.poll(async () => (await locker.query(waiting)).rows, { timeout: 30_000 }).toEqual([]);
});
