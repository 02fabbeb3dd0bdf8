import { expect, test } from "vitest";
import { isoTimestamp } from "../../server/store/tables.ts";
import { HOSTS_BOSS_PAYS_EVERY_MS } from "../../shared/protocol/limits.ts";
import { hostsBoss, withBosses } from "../support/bosses.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

test("a practice that is won stores its replay, and nothing else", async () => {
  const world = await withBosses(startServerWithDatabase);
  const host = await world.enterRaid("/practice", { heroes: 1 });
  await world.fight(host);
  await world.slay(host);
  host.send("again");
  await world.until(() => host.room.state.room.replayId);
  expect(host.reward).toBeUndefined();
  for (const table of ["matches", "rewards", "raidRecords", "profiles"])
    expect(await world.store.read((db) => db.selectFrom(table).selectAll().execute()), table).toEqual([]);
});

test("a host's boss has new boards when it changes, keeps its records when it goes, and cannot be farmed", async () => {
  const world = await withBosses(startServerWithDatabase);
  const guest = newGuest();
  async function beat(encounter) {
    world.setBosses({ ogre: { encounter } });
    const host = await world.enterRaid("", { boss: "ogre" }, guest);
    await world.fight(host);
    await world.slay(host);
    await world.until(() => host.reward);
    return host.reward;
  }
  const areEarlier = async () =>
    [await world.board(1, "normal", "ogre"), (await world.ask(guest, "/records")).records].map((records) =>
      records.map(({ earlierRules = false }) => earlierRules),
    );
  expect(await beat(hostsBoss())).toMatchObject({ gold: 125, xp: 2, recordRank: 1 });
  world.setBosses({ ogre: { encounter: { ...hostsBoss(), names: { en: "Renamed", fr: "Renommé" } } } });
  expect(await areEarlier()).toEqual(Array(2).fill([false]));
  expect(await beat(hostsBoss({ health: 1 }))).toMatchObject({
    gold: 0,
    xp: 0,
    unpaid: "too-many",
    recordRank: 1,
  });
  expect(await areEarlier()).toEqual(Array(2).fill([false, true]));
  world.setBosses({});
  expect(await areEarlier()).toEqual(Array(2).fill([true, true]));
  expect(await world.ask(guest)).toMatchObject({ gold: 125, xp: 2 });
});

test("a host's boss pays only well apart from any other paid raid, in whatever order they are saved", async () => {
  const store = await (await createDatabase()).open();
  const guest = newGuest();
  const goldAt = async (share, hasHostsBoss = true) => {
    const endedAt = isoTimestamp(Date.UTC(2026, 0) + share * HOSTS_BOSS_PAYS_EVERY_MS);
    return (await saveRaidWin(store, [guest], { endedAt, hasHostsBoss })).get(guest.id).gold;
  };
  expect([await goldAt(0), await goldAt(0.9), await goldAt(-0.9), await goldAt(1)]).toEqual([100, 0, 0, 100]);
  expect([await goldAt(1.5, false), await goldAt(2)]).toEqual([100, 0]);
});
