import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_REPLAYS } from "../../server/config/config.ts";
import { log } from "../../server/log.ts";
import { MAX_WAITING_BYTES, ReplaySaver } from "../../server/results/replay-saver.ts";
import { replayFile, saveReplay } from "../../server/store/replays.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { isoTimestamp } from "../../server/store/tables.ts";
import { inflate } from "../../server/util/inflate.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import { readReplay } from "../../shared/replay/index.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { duelHelpers } from "../support/duel-client.ts";
import { newGuest, raidVictory } from "../support/guests.ts";
import { downloadReplay, recordRaid, replayFileOf } from "../support/replays.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const DAY_MS = 24 * 60 * 60_000;
const { draft } = recordRaid({ mostTicks: 300 });
const replayIdOf = (player) => player.room.state.room.replayId;
const storedIds = async (store) =>
  (await store.read((db) => db.selectFrom("replays").select("id").execute())).map(({ id }) => id).sort();

function archiveOn(store, settings = {}) {
  const replaySaver = new ReplaySaver(store, { ...DEFAULT_REPLAYS, ...settings });
  onTestFinished(() => replaySaver.flush());
  return replaySaver;
}

test("a raid won in an outage gets its reward, then its replay, which its record links to", async () => {
  const world = await startServerWithDatabase();
  const guest = newGuest("Zoé");
  const host = await world.host({ ...guest, rename: true });
  await world.fight(host);
  world.database.breakDown();
  await world.slay(host);
  host.send("again");
  await world.until(() => host.frame.round === 1);
  expect(replayIdOf(host)).toBe("");
  world.database.recover();
  await world.until(() => replayIdOf(host));
  expect(host.reward.gold).toBe(100);
  const replayId = replayIdOf(host);
  expect([await world.board(), (await world.ask(guest, "/records")).records]).toMatchObject([
    [{ replayId }],
    [{ replayId }],
  ]);

  const url = `${world.origin}/api/replays/${replayId}`;
  const response = await fetch(url);
  expect(readReplay(new Uint8Array(await response.arrayBuffer()), inflate)).toMatchObject({
    id: replayId,
    result: { outcome: "won" },
  });
  expect(response.headers.get("Cache-Control")).toBe("public, max-age=300");
  const headers = { "If-None-Match": response.headers.get("ETag"), "Cache-Control": "max-age=0" };
  expect((await fetch(url, { headers })).status).toBe(304);
  for (const id of ["BBBBBBBBBBBB", "%00", "x".repeat(500)]) {
    const missing = await fetch(`${world.origin}/api/replays/${id}`);
    expect([missing.status, (await missing.json()).error]).toEqual([404, "no-such-replay"]);
  }
});

test("a reward is paid even if no replay can be stored, and a stop saves the fight that it ends", async () => {
  const world = await startServerWithDatabase();
  const rename = (from, to) => world.store.write((db) => db.schema.alterTable(from).renameTo(to).execute());
  const host = await world.host();
  await rename("replay_names", "elsewhere");
  for (const round of [1, 2]) {
    await world.fight(host);
    await world.slay(host);
    await world.until(() => host.reward?.xpAfter === 2 * round);
    host.send("again");
    await world.until(() => host.frame.round === round);
  }
  expect(await storedIds(world.store)).toEqual([]);
  await world.fight(host);
  await rename("elsewhere", "replay_names");
  await world.stop();
  expect(await storedIds(world.store)).toHaveLength(3);
});

test("history links to a duel's replay, which loses the name of a profile that is deleted", async () => {
  const world = await startServerWithDatabase();
  const players = await duelHelpers(world).challenge("singles", { name: "Quillon" });
  const [stayer, leaver] = players;
  leaver.send("forfeit");
  await world.until(() => replayIdOf(stayer));
  const replayId = replayIdOf(stayer);
  const namesNow = async () => {
    const { status, replay } = verifyReplay(await downloadReplay(world, replayId), inflate);
    return [status, ...replay.players.map(({ name }) => name)];
  };
  expect((await world.ask(stayer, "/duels")).duels).toMatchObject([{ replayId }]);
  expect((await world.ask(leaver, "/export")).replays).toMatchObject([{ id: replayId, name: "Quillon" }]);
  expect(await namesNow()).toEqual(["verified", "Ayla", "Quillon"]);

  // From the phone that the profile has since moved to.
  const phone = newGuest();
  await world.ask(phone, "/claim", { code: (await world.ask(leaver, "/transfer")).code });
  await world.ask(phone, "/delete");
  expect(await namesNow()).toEqual(["verified", "Ayla", "?"]);
  const { body } = await world.store.read((db) => db.selectFrom("replays").select("body").executeTakeFirst());
  expect((await dumpTables(world.store)) + String(inflate(new Uint8Array(body), 1e6))).not.toContain(
    "Quillon",
  );

  await world.store.write((db) => db.deleteFrom("replays").execute());
  expect((await world.ask(stayer, "/duels")).duels).toMatchObject([{ replayId: null }]);
});

test("a guest with no profile is unnamed too, whether they delete before the replay is stored or after", async () => {
  const world = await startServerWithDatabase();
  const guests = [newGuest(), newGuest(), newGuest()];
  await world.ask(guests[0], "/delete");
  const id = await archiveOn(await world.database.openStore()).keep(
    draft,
    new Map(guests.map(({ id }, seat) => [id, seat])),
  );
  await world.ask(guests[1], "/delete");
  const { heroes } = readReplay(await downloadReplay(world, id), inflate, "Gone").frameAt(0);
  expect(heroes.map(({ name }) => name)).toEqual(["Gone", "Gone", "Brann"]);
  expect(Buffer.from(inflate(replayFileOf({ ...draft, names: {} }).subarray(26), 1e6)).includes("Ayla")).toBe(
    false,
  );
});

test("replays that come faster than they are compressed take bounded memory, and later ones are stored", async () => {
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const archive = archiveOn(await (await createDatabase()).openStore());
  const shown = { ...draft.tracks.shown, bytes: new Uint8Array(Math.floor(0.3 * MAX_WAITING_BYTES.packed)) };
  const large = { ...draft, tracks: { shown } };
  const ids = await Promise.all([1, 2, 3, 4].map(() => archive.keep(large, new Map())));
  expect(ids.map(Boolean)).toEqual([true, true, true, false]);
  expect(warn.mock.calls).toEqual([[{ stage: "packed" }, expect.stringContaining("dropped")]]);
  expect(await archive.keep(large, new Map())).toBeDefined();
});

test("a replay over the cap is stored without its proof, or else not at all", async () => {
  const database = await createDatabase();
  const [store, served] = [await database.open(), await database.openStore()];
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const keepWithin = (maxBytes) => archiveOn(served, { maxBytes }).keep(draft, new Map());
  const id = await keepWithin(replayFileOf(draft).length - 500);
  expect(verifyReplay(await store.read((db) => replayFile(db, id)), inflate).status).toBe("no-proof");
  expect([await keepWithin(100), await storedIds(store), warn.mock.calls.length]).toEqual([
    undefined,
    [id],
    1,
  ]);
});

test("the old and the surplus go, oldest first, and never one that a leaderboard shows", async () => {
  const database = await createDatabase();
  const [store, served] = [await database.open(), await database.openStore()];
  const add = (db, id, daysOld, matchId = null) =>
    saveReplay(db, {
      id,
      matchId,
      endedAt: isoTimestamp(Date.now() - daysOld * DAY_MS),
      body: Buffer.alloc(1000),
      players: [],
    });
  await store.write(async (db) => {
    for (let place = 1; place <= LEADERBOARD_ROWS + 1; place++) {
      const match = raidVictory([newGuest()], { ms: place });
      await settleRaid(db, match);
      if (place >= LEADERBOARD_ROWS) await add(db, `place ${place}`, 400, match.id);
    }
    const earlier = raidVictory([newGuest()], { rules: "earlier" });
    await settleRaid(db, earlier);
    await add(db, "under earlier rules", 500, earlier.id);
    for (const daysOld of [1, 2, 29, 31])
      await add(db, `${daysOld} days`, daysOld, daysOld === 31 ? "a duel" : null);
    for (let count = 0; count < 45; count++) await add(db, `old ${count}`, 40);
    await add(db, "1 days", 1);
  });

  await archiveOn(served, { totalBytes: 5e9 }).sweep();
  expect(await storedIds(store)).toEqual([
    "1 days",
    "2 days",
    "29 days",
    "place 50",
    "place 51",
    "under earlier rules",
  ]);
  await archiveOn(served, { totalBytes: 2500 }).sweep();
  expect(await storedIds(store)).toEqual(["1 days", "2 days", "place 50", "under earlier rules"]);

  // A new replay that fills the room makes its own.
  const id = await archiveOn(served, { totalBytes: replayFileOf(draft).length + 500 }).keep(draft, new Map());
  await expect
    .poll(() => storedIds(store), { timeout: 60_000 })
    .toEqual([id, "place 50", "under earlier rules"].sort());
});

test("the total is counted across the pages of a sweep, among replays of the same instant too", async () => {
  const database = await createDatabase();
  const store = await database.open();
  const [endedAt, body] = [isoTimestamp(), Buffer.alloc(1)];
  const ids = Array.from({ length: 4100 }, (_, index) => String(index).padStart(4, "0"));
  await store.write((db) =>
    db
      .insertInto("replays")
      .values(ids.map((id) => ({ id, endedAt, body, bytes: 1 })))
      .execute(),
  );
  await archiveOn(await database.openStore(), { totalBytes: 3990 }).sweep();
  expect(await storedIds(store)).toEqual(ids.slice(110));
});
