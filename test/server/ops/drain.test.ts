import { expect, test, vi } from "vitest";
import { localRooms } from "../../../server/cluster/local-rooms.ts";
import { RESULT_SHOWN_MS } from "../../../server/rooms/common/shutdown.ts";
import { failLane } from "../../support/database.ts";
import { duelHelpers } from "../../support/duel-client.ts";
import { callProfileApi } from "../../support/guests.ts";
import { temporaryFolder } from "../../support/process.ts";
import { startTestServer } from "../../support/test-server.ts";

const QUICKLY = { stepMs: 33 };

function startDraining(world) {
  const drain = { isOver: false };
  void world.drain().then(() => (drain.isOver = true));
  return drain;
}

async function startFight(world) {
  const host = await world.host();
  host.send("start");
  await world.until(() => world.raidOf(host).stage === "fighting");
  world.heroOf(host).damage = 1;
  return host;
}

const fell = (world, player) => world.raidOf(player).boss.fighter.setHealth(0);

test("draining closes the rooms with no match on, and opens none", async () => {
  const world = await startTestServer(QUICKLY);
  const duels = duelHelpers(world);
  const waiting = [
    await world.host(),
    await duels.enter({ kind: "duel", opponent: "friend", format: "singles" }),
  ];
  const open = await world.quick();
  const queued = await duels.enter({ kind: "queue" });
  await startFight(world);
  startDraining(world);
  await world.until(
    () => queued.failure && open.failure && waiting.every(({ status }) => status !== "playing"),
  );
  await world.advance(3000);
  // A party waits for the next server.
  expect([open.failure, ...waiting.map(({ status }) => status)]).toEqual([
    "shutdown",
    "reconnecting",
    "reconnecting",
  ]);
  expect([queued, await world.quick(), await world.host()].map(({ failure }) => failure)).toEqual(
    Array(3).fill("restarting"),
  );
  expect(localRooms().map(({ roomName }) => roomName)).toEqual(["party", "raid"]);
});

test("a raid is told that it is the last, takes a player back, pays out, and is then closed", async () => {
  const world = await startTestServer(QUICKLY);
  const host = await startFight(world);
  const drain = startDraining(world);
  await world.until(() => host.room.state.room.lastMatch);
  host.unload();
  const back = await world.join(host.code, { token: host.token });
  expect(back.seat).toBe(host.seat);

  fell(world, back);
  await world.until(() => back.reward);
  back.send("openChest");
  await world.advance(RESULT_SHOWN_MS / 2);
  back.send("again");
  await world.until(() => back.refusals.includes("last-match"));
  expect([world.raidOf(back).stage, drain.isOver]).toEqual(["won", false]);
  const { gold } = back.reward;

  await world.until(() => drain.isOver, RESULT_SHOWN_MS);
  expect(back.status).toBe("reconnecting");
  expect(await callProfileApi(world.origin, back)).toMatchObject({ gold });
});

test("a ranked duel is fought to its end and rated, with no rematch", async () => {
  const world = await startTestServer(QUICKLY);
  const duels = duelHelpers(world);
  const players = await duels.ranked();
  const drain = startDraining(world);
  await duels.playOut(...players);
  await world.until(() => players.every(({ reward }) => reward?.ratingAfter));
  players[0].send("ready", { ready: true });
  await world.until(() => drain.isOver, 2 * RESULT_SHOWN_MS);
  expect(players[0].refusals).toEqual(["last-match"]);
});

test("draining waits for a result that the database has not taken", async () => {
  const world = await startTestServer({ ...QUICKLY, dataDir: temporaryFolder() });
  const host = await startFight(world);
  const outage = failLane("settle");
  const drain = startDraining(world);
  fell(world, host);
  await world.advance(2 * RESULT_SHOWN_MS);
  expect([drain.isOver, host.status, host.reward]).toEqual([false, "playing", undefined]);
  outage.mockRestore();
  await world.until(() => host.reward);
  await world.until(() => drain.isOver, 2 * RESULT_SHOWN_MS);
});

test("the deadline ends the wait, and the duel that it cuts short is no forfeit", async () => {
  const world = await startTestServer({ ...QUICKLY, drainMs: 5000 });
  const duels = duelHelpers(world);
  const players = await duels.pastLeads(await duels.ranked());
  const drain = startDraining(world);
  expect(await world.until(() => drain.isOver)).toBeGreaterThanOrEqual(5000);
  const settle = vi.spyOn(world.roomOf(players[0]).payouts, "settle");
  await world.stop();
  await world.until(() => players.every(({ failure }) => failure === "shutdown"));
  expect(settle).not.toHaveBeenCalled();
});
