import { expect, test } from "vitest";
import { StartError } from "../../server/config.ts";
import { buyGlow, readProfile } from "../../server/store/profiles.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { openEngine } from "../../server/store/engine.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, victory } from "../support/guests.ts";
import { startSavedWorld } from "../support/saved-world.ts";

test.each([
  [{ password: "hunter2" }, "refused the user or the password"],
  [{ pathname: "nothing" }, "has no database of that name"],
  [{ search: "sslmode=verify-full" }, "cannot be reached (no answer)"],
  [{ search: "sslrootcert=/nothing.pem" }, "cannot be reached (ENOENT)"],
])("a DATABASE_URL with %j stops the start with one sentence", async (parts, fault) => {
  const { config } = await createDatabase();
  const databaseUrl = Object.assign(new URL(config.databaseUrl), parts).href;
  await expect(openEngine({ databaseUrl })).rejects.toEqual(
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
    Array.from({ length: 10 }, () => victory([guest])).map((match) => onBoth((db) => settleRaid(db, match))),
  );
  await onBoth((db) => buyGlow(db, guest, "moss"));
  expect(await stores[0].read((db) => readProfile(db, guest))).toMatchObject({ gold: 900, level: 3 });
});

test("a database that falls silent keeps nobody out, and the reward is saved once it is back", async () => {
  const world = await startSavedWorld();
  const guest = newGuest();
  await world.ask(guest, "/change", { changes: { heroClass: "thief" } });
  world.database.relay.discard();
  const host = await world.host(guest);
  expect(world.heroOf(host).look).toEqual(DEFAULT_LOOK);
  await world.fight(host);
  await world.slay(host);
  world.database.mend();
  await world.until(() => host.reward);
  // Each connection that was caught in the silence has been dropped, or one of these would hang on it.
  const answers = await Promise.all([1, 2, 3, 4].map(() => world.ask(guest)));
  expect(answers).toMatchObject(Array(4).fill({ gold: 100, look: { heroClass: "thief" } }));
});

test("a read is answered while 20 writes wait for the lock", async () => {
  const database = await createDatabase();
  const [holder, store] = [await database.open(), await database.open()];
  let writes;
  let written = 0;
  await holder.write(async () => {
    writes = Array.from({ length: 20 }, () => store.write(async () => written++));
    expect(await store.read((db) => readProfile(db, newGuest()))).toMatchObject({ level: 1 });
    expect(written).toBe(0);
  });
  await Promise.all(writes);
  expect(written).toBe(20);
});
