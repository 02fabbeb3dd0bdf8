import { expect, test } from "vitest";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { inflate } from "../../server/util/inflate.ts";
import { unpackReplayFile } from "../../shared/replay/file/envelope.ts";
import { profileIdOf, runProfileCommand, useMigrations } from "../support/admin.ts";
import { createDatabase, dumpTables, failLane } from "../support/database.ts";
import { duelHelpers } from "../support/duel-client.ts";
import { newGuest, PLACED_ON_LADDER, saveRaidWin, setProfileFields } from "../support/guests.ts";
import { downloadReplay } from "../support/replays.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";
import { seatRequest, startTestServer } from "../support/test-server.ts";

async function startWithOffender() {
  const world = await startServerWithDatabase();
  const guest = newGuest("Rude");
  await setProfileFields(world.store, guest, { gold: 5000, ...PLACED_ON_LADDER, mu: 1500 });
  const id = await profileIdOf(world.store, guest);
  const order = (action, ...rest) => runProfileCommand(world.database, action, id, ...rest);
  return { world, guest, order };
}
const namesOn = async (world, partySize) =>
  (await world.board(partySize)).map(({ rank, heroes }) => [rank, ...heroes.map(({ name }) => name)]);

test("find ignores case and accents, takes its text literally, and prints a name as text", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const find = (text) => runProfileCommand(database, "find", text);
  for (const name of ["ZOÉ", "Zoe the 2nd", "100%", "x\x1b[2J\x9b\u202e\ny"])
    await setProfileFields(store, newGuest(name), {});
  const [head, ...rows] = (await find("zoe")).split("\n");
  expect(head).toMatch(/^id +level +rating +created +banned +name$/);
  expect(rows).toEqual([
    expect.stringMatching(/ 1 +1000 +2\S+ +no +"ZOÉ"$/),
    expect.stringMatching(/"Zoe the 2nd"$/),
  ]);
  expect(await find(rows[0].split(" ")[0])).toMatch(/\n.*"ZOÉ"$/);
  expect(await find("%")).toMatch(/name\n.*"100%"$/);
  expect(await find("x")).toContain(String.raw`"x\u001b[2J\u{9b}\u{202e}\ny"`);
  await expect(find("_")).rejects.toThrow('No profile has "_" in its name.');
  for (let index = 0; index < 52; index++) await setProfileFields(store, newGuest("Twin"), {});
  expect(await find("twin")).toMatch(/^(.*\n){51}And 2 more/);
});

test("a mistake changes nothing", async () => {
  const [database, guest] = [await createDatabase(), newGuest()];
  const store = await database.open();
  await setProfileFields(store, guest, {});
  const [id, before] = [await profileIdOf(store, guest), await dumpTables(store)];
  for (const [message, ...args] of [
    ['No profile has the id "Ayla"', "ban", "Ayla"],
    ["A name has 1 to 32 characters", "rename", id, " "],
    ["A name has 1 to 32 characters", "rename", id, "x".repeat(33)],
    ["quote a name with spaces", "rename", id, "Two", "words"],
    ["profile takes", "constructor", id],
    ["profile takes"],
    ["a part of a name", "find", " "],
  ])
    await expect(runProfileCommand(database, ...args)).rejects.toThrow(message);
  useMigrations([...MIGRATIONS, async () => {}]);
  await expect(runProfileCommand(database, "ban", id)).rejects.toThrow("from an older downWorld");
  expect(await dumpTables(store)).toBe(before);
});

test("a ban empties its seats, refuses every way in and every change, and can be lifted", async () => {
  const { world, guest, order } = await startWithOffender();
  const friend = await world.host();
  const places = [
    await world.join(friend.code, guest),
    await duelHelpers(world).enter({ kind: "queue" }, guest),
  ];
  expect(await order("ban")).toBe('"Rude" is banned.');
  await world.until(() => places.every(({ failure }) => failure));
  expect([...places, friend].map(({ failure }) => failure)).toEqual(["banned", "banned", undefined]);

  const refused = { status: 403, error: "banned" };
  for (const path of [
    "raids",
    "raids/quick",
    "duels/queue",
    "brawls",
    "wilds",
    `rooms/${friend.code}/join`,
  ]) {
    for (const rename of [false, true])
      expect(
        await world.post(`/api/${path}`, seatRequest({ token: guest.token, rename })),
        path,
      ).toMatchObject(refused);
  }
  const { code } = await world.ask(newGuest(), "/transfer");
  for (const [route, fields] of Object.entries({
    "/change": { changes: { name: "Ruder" } },
    "/buy": { glow: "moss" },
    "/machine": { machine: 1 },
    "/claim": { code, replace: true },
  }))
    expect(await world.ask(guest, route, fields), route).toMatchObject(refused);
  expect(await world.ask(guest)).toMatchObject({ name: "Rude", gold: 5000, banned: true });

  expect(await order("unban")).toBe('"Rude" may play again.');
  expect((await world.join(friend.code, guest)).hero.name).toBe("Rude");
});

test("a banned profile is off the boards and the ladder until it is let back, and its friends keep their record", async () => {
  const { world, guest, order } = await startWithOffender();
  const friend = newGuest("Kind");
  await setProfileFields(world.store, friend, PLACED_ON_LADDER);
  await saveRaidWin(world.store, [guest], { ms: 1000 });
  await saveRaidWin(world.store, [friend], { ms: 2000 });
  await saveRaidWin(world.store, [guest, friend]);
  const standings = async () => [
    await namesOn(world, 1),
    await namesOn(world, 2),
    await world.ask(friend, "/ladder"),
  ];
  const before = await standings();
  await order("ban");
  expect(await standings()).toMatchObject([
    [[1, "Kind"]],
    [[1, null, "Kind"]],
    { top: [{ name: "Kind" }], own: { rank: 1 } },
  ]);
  expect((await world.ask(friend, "/records")).records).toMatchObject([{ rank: 1 }, { rank: 1 }]);
  expect(await world.ask(guest, "/ladder")).toMatchObject({ own: null, banned: true });
  await order("unban");
  expect(await standings()).toEqual(before);
});

test("a ban follows a transfer into a live room, and the profile can still be exported and deleted", async () => {
  const { world, guest, order } = await startWithOffender();
  await order("rename", "Calm");
  await order("ban");
  const [{ code }, heir] = [await world.ask(guest, "/transfer"), newGuest()];
  const player = await world.host(heir);
  expect(await world.ask(heir, "/claim", { code })).toMatchObject({ status: 200, banned: true });
  await world.until(() => player.failure);
  expect([player.failure, (await world.host(heir)).failure]).toEqual(["banned", "banned"]);
  expect((await world.ask(heir, "/export")).moderation).toEqual({
    bannedAt: expect.any(String),
    withdrawnNames: ["Rude"],
  });
  expect((await world.ask(heir, "/delete")).status).toBe(200);
  expect(await dumpTables(world.store)).not.toMatch(/Rude|Calm/);
});

test("a new name reaches the room, the boards and replays old and new, and the old one does not come back", async () => {
  const { world, guest, order } = await startWithOffender();
  const { enter, asked } = duelHelpers(world);
  const host = await world.host(guest);
  await world.fight(host);
  await world.slay(host);
  host.send("again");
  await world.until(() => host.room.state.room.replayId);
  const raidReplay = host.room.state.room.replayId;
  const duellist = await enter({ kind: "duel", opponent: "easy", format: "singles" }, guest);
  duellist.send("ready", { ready: true });
  await asked(duellist);

  await order("rename", "Ruder");
  expect(await order("rename", "  Calm  one ")).toBe('"Ruder" is now "Calm one".');
  await world.until(
    () => host.hero.name === "Calm one" && duellist.duel.players.some(({ name }) => name === "Calm one"),
  );
  expect(JSON.stringify(duellist.view)).not.toContain("Rude");
  duellist.send("forfeit");
  await world.until(() => duellist.room.state.room.replayId);
  for (const id of [raidReplay, duellist.room.state.room.replayId]) {
    const { names } = unpackReplayFile(await downloadReplay(world, id), inflate);
    expect(Object.values(names)).toEqual(["Calm one"]);
  }
  expect(await namesOn(world, 1)).toEqual([[1, "Calm one"]]);

  expect((await world.host({ ...guest, rename: true })).hero.name).toBe("Calm one");
  const choose = async (name) => (await world.ask(guest, "/change", { changes: { name } })).name;
  expect([await choose("Rude"), await choose("Ruder"), await choose("Polite")]).toEqual([
    "Calm one",
    "Calm one",
    "Polite",
  ]);
  await order("rename", "Rude");
  expect([await choose("Other"), await choose("Rude")]).toEqual(["Other", "Rude"]);
});

test("a ban holds while the database is down, whether it came before the start or after", async () => {
  const { world, guest, order } = await startWithOffender();
  const player = await world.host(guest);
  await order("ban");
  await world.until(() => player.failure);
  async function answersInOutage(server) {
    const outage = failLane("lookUp");
    const answers = await Promise.all(
      [guest, newGuest()].map(({ token }) => server.post("/api/raids", seatRequest({ token }))),
    );
    outage.mockRestore();
    return answers.map(({ error }) => error);
  }
  expect(await answersInOutage(world)).toEqual(["banned", undefined]);
  await world.stop();
  const restarted = await startTestServer({ ...world.database.config, realTime: true });
  expect(await answersInOutage(restarted)).toEqual(["banned", undefined]);
  await order("unban");
  await expect
    .poll(() => answersInOutage(restarted), { timeout: 60_000, interval: 500 })
    .toEqual([undefined, undefined]);
});
