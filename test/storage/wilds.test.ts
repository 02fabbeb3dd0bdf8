import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { findProfile, readProfile, updateProfile } from "../../server/store/profiles.ts";
import { saveWilds, takeWildsLease } from "../../server/store/wilds.ts";
import { ensureWorldClock } from "../../server/store/world-clock.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { newProgress } from "../../shared/wilds/progress.ts";
import { playerSky } from "../../shared/wilds/weather.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { callProfileApi, newGuest, saveRaidWin } from "../support/guests.ts";
import { temporaryFolder } from "../support/process.ts";
import { startTestServer } from "../support/test-server.ts";
import { nearCampContentDir, wildsHelpers } from "../support/wilds-client.ts";

async function startWilds(database, contentDir = nearCampContentDir()) {
  const world = await startTestServer({ ...database.config, realTime: true, contentDir, wilds: { seed: 1 } });
  return {
    ...wildsHelpers(world),
    ask: (guest, route?, fields?) => callProfileApi(world.origin, guest, route, fields),
  };
}

const progressAt = (x) => JSON.stringify({ ...newProgress(VALLEY), at: { x, y: 0 } });
const winOf = (gold) => ({ id: randomUUID(), endedAt: new Date().toISOString(), gold });

test("a server takes up the world that its database has", async () => {
  const database = await createDatabase();
  const first = await (await database.open()).write(ensureWorldClock);
  const world = await startWilds(database);
  expect((await world.visit()).journey.world).toEqual(first);
});

test("a win is paid once, with its progress or not at all, and never by a room that was replaced", async () => {
  const store = await (await createDatabase()).open();
  const guest = newGuest();
  const hold = () => store.write((db) => takeWildsLease(db, guest));
  const { hold: stale } = await hold();
  const save = { progress: progressAt(1), win: winOf(30) };

  const failing = store.write(async (db) => {
    await saveWilds(db, stale, save);
    throw new Error("The disk is full");
  });
  await expect(failing).rejects.toThrow("The disk is full");
  expect(await dumpTables(store)).not.toContain("griffin");
  expect(await store.read((db) => readProfile(db, guest))).toMatchObject({ gold: 0, xp: 0 });

  const saved = await store.write((db) => saveWilds(db, stale, save));
  expect(saved).toMatchObject({ profile: { gold: 30, xp: 2 }, reward: { gold: 30, xp: 2 } });
  expect(await store.write((db) => saveWilds(db, stale, save))).toEqual(saved);

  await hold();
  const late = { progress: progressAt(2), win: winOf(500) };
  expect(await store.write((db) => saveWilds(db, stale, late))).toEqual({ closing: "other-tab" });
  expect(await hold()).toMatchObject({ profile: { gold: 30, xp: 2 }, progress: { at: { x: 1 } } });
});

test("a progress from a later version is neither played nor saved over", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const guest = newGuest();
  const { hold } = await store.write((db) => takeWildsLease(db, guest));
  await store.write((db) => saveWilds(db, hold, { progress: '{"version":2}' }));
  const before = await dumpTables(store);
  await expect((await database.openStore()).run({}, "change", "takeWildsLease", guest)).rejects.toThrow(
    "storage-down",
  );
  expect(await dumpTables(store)).toBe(before);
});

test("through an outage a win shows nothing and loses nothing, and a newcomer is told", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const world = await startWilds(database);
  const guest = newGuest();
  let walker = await world.visit(guest);
  await world.start(walker, "cub");
  // Won in another tab, meanwhile.
  await saveRaidWin(store, [guest], { gold: 7 });
  const before = walker.journey;

  database.breakDown();
  await world.playOut(walker);
  walker.send("proceed", { battle: walker.battle.id });
  await world.until(() => walker.refusals.length > 0);
  walker.link.leave();
  const [stranger, back] = await Promise.all([world.visit(), world.visit(guest)]);
  expect(stranger.failure).toBe("storage-down");
  walker = back;
  expect(walker.battle.ending).toEqual({ outcome: "PLAYER_WON", wokeAtCamp: false, isSaving: true });
  expect(walker.journey.progress).toEqual(before.progress);

  database.recover();
  const { spoils } = await world.proceed(walker);
  // A new world is sunny, which draws a crowd.
  expect(spoils).toMatchObject({
    reward: { gold: 110, xpBefore: 2, xpAfter: 4 },
    recruit: { species: "wolf-cub" },
  });
  expect(walker.journey).toMatchObject({ gold: 117, hero: { xp: 4 } });
  expect(await world.ask(guest)).toMatchObject({ gold: 117, xp: 4 });
});

test("progress outlives restarts, with its battle, and content that is taken away and brought back", async () => {
  const database = await createDatabase();
  const guest = newGuest();
  let world = await startWilds(database);
  let walker = await world.visit(guest);
  async function restart(contentDir?) {
    await world.stop();
    world = await startWilds(database, contentDir);
    walker = await world.visit(guest);
  }
  await world.fight(walker, "cub");
  await world.start(walker, "coach", "wolf-cub");
  await world.answer(walker);
  const battle = { ...walker.battle, id: expect.any(String) };
  const { journey } = walker;
  const { contentTag } = walker.room.state;

  await restart();
  expect(walker.battle).toMatchObject(battle);
  await restart(temporaryFolder());
  expect(walker.battle).toBeUndefined();
  expect(walker.room.state.contentTag).not.toBe(contentTag);
  walker.send("arrange", { party: ["hero", "wolf-cub"] });
  await world.until(() => walker.journey.progress.members[0].id === "hero");
  await restart();
  expect(walker.journey.progress.targets).toEqual(journey.progress.targets);
  expect(walker.journey.progress.members.at(-1)).toMatchObject({ id: "griffin", inReserve: true });
});

test("progress is exported, stands in a transfer's way, moves with the profile and goes with it", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const world = await startWilds(database);
  const [old, fresh] = [newGuest(), newGuest("Bo")];
  const [walker, other] = [await world.visit(old), await world.visit(fresh)];
  await world.fight(walker, "cub");
  const { wilds, rewards } = await world.ask(old, "/export");
  expect(wilds).toMatchObject(walker.journey.progress);
  expect(rewards).toMatchObject([{ kind: "wilds", gold: 110 }]);

  // It has earned no xp, and has something to lose all the same.
  await world.start(other, "cub");
  await world.answer(other, [{ slot: 0, type: "flee" }]);
  await expect.poll(async () => (await world.ask(fresh, "/export")).wilds?.targets.cub).toBeDefined();
  const { code } = await world.ask(old, "/transfer");
  expect(await world.ask(fresh, "/claim", { code })).toMatchObject({ error: "has-progress" });
  await world.ask(fresh, "/claim", { code, replace: true });
  await world.until(() => walker.failure && other.failure);
  expect([walker.failure, other.failure]).toEqual(["profile-moved", "other-tab"]);

  const moved = await world.visit(fresh);
  expect(moved.journey).toEqual(walker.journey);
  await world.start(moved, "coach");
  await world.ask(fresh, "/delete");
  await world.until(() => moved.failure);
  await world.stop();
  expect(moved.failure).toBe("profile-deleted");
  expect(JSON.parse(await dumpTables(store))).toMatchObject({ wilds: [], rewards: [], profiles: [] });
});

test("the machine changes its owner's sky alone, and a new visit does not recharge it", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const world = await startWilds(database);
  const guest = newGuest();
  let walker = await world.visit(guest);
  // A second connection does not wait for the lock that the room's first save holds.
  await world.until(() => world.roomOf(walker).game.isSaved);
  await store.write(async (db) => updateProfile(db, await findProfile(db, guest.id), { machine: 1 }));
  await world.ask(guest, "/change", { changes: { heroClass: "thief" } });
  await world.until(() => walker.journey.machine === 1);
  expect(walker.journey.hero.look.heroClass).toBe("thief");

  for (const weather of ["sunny", "rain"]) walker.send("callWeather", { weather });
  await world.until(() => walker.journey.progress.called);
  expect(walker.refusals).toEqual(["no-machine"]);
  await world.leave(walker);
  walker = await world.visit(guest);
  walker.send("callWeather", { weather: "rain" });
  await world.start(walker, "cub");
  expect([walker.battle.view.sky.weather, walker.refusals]).toEqual(["rain", ["machine-resting"]]);
  const { journey } = await world.visit();
  expect(playerSky(journey.world, journey.progress, Date.now()).weather).toBe("sunny");
});
