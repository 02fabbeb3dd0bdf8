import { expect, test } from "vitest";
import { localRooms } from "../../../../server/cluster/local-rooms.ts";
import { ROOM_IDLE_TIMEOUT_MS } from "../../../../shared/protocol/limits.ts";
import { DuelClient } from "../../../support/duel-client.ts";
import { runIntent } from "../../../support/raid.ts";
import { RoomClient } from "../../../support/room-client.ts";
import { LARGEST_ROSTER } from "../../../support/rosters.ts";
import { startTestServer } from "../../../support/test-server.ts";
import { wildsHelpers } from "../../../support/wilds-client.ts";

const ALMOST = ROOM_IDLE_TIMEOUT_MS.room - 10_000;

/** Ages these players' rooms, without the ticks that would take. */
async function age(world, players, ms) {
  await world.advance(500);
  for (const room of new Set(players.map(world.roomOf))) room.idleTimeout.activeAt -= ms;
  await world.advance(500);
}

async function visit(world, destination) {
  const visitor = world.arrive(destination, {}, RoomClient);
  await world.until(() => visitor.room);
  return visitor;
}

test("a room of any type closes once nobody has played for long, though they drop, come back and cheer", async () => {
  const world = await startTestServer({ stepMs: 30 });
  const raider = await world.quick();
  const players = [raider, await world.host()];
  for (const destination of [{ kind: "duel", opponent: "friend" }, { kind: "brawl" }, { kind: "wilds" }])
    players.push(await visit(world, destination));
  const viewer = await world.watch(raider.code);
  const waiter = world.arrive({ kind: "queue" }, {}, DuelClient);
  await age(world, players, ALMOST);
  for (const { room } of players) room.connection.close();
  viewer.send("cheer", { cheer: "clap" });
  await world.until(() => players.every(({ sockets }) => sockets === 2));

  await world.until(() => [...players, viewer].every(({ failure }) => failure), 11_000);
  expect([...players, viewer].map(({ failure }) => failure)).toEqual(Array(6).fill("idle"));
  await world.until(() => localRooms().filter(({ roomName }) => roomName !== "party").length === 1);
  expect(waiter.status).toBe("queued");
});

test("a step, a message, a newcomer or a brawl that plays keeps a room open", async () => {
  const world = await startTestServer({ stepMs: 30 });
  const [runner, talker, host] = [await world.host(), await world.host(), await world.host()];
  const walker = await wildsHelpers(world).visit();
  const brawler = await visit(world, { kind: "brawl" });
  const headers = { Authorization: `Bearer ${brawler.token}` };
  await fetch(`${world.origin}/api/brawls/${brawler.code}/roster`, {
    method: "PUT",
    headers,
    body: LARGEST_ROSTER,
  });
  brawler.send("play", { playing: true });
  const players = [runner, talker, host, walker, brawler];
  await age(world, players, ALMOST);
  runner.intent = walker.intent = runIntent(64);
  talker.send("signal", { signal: "here" });
  await world.join(host.code);
  await world.advance(12_000);
  expect(players.map(({ status }) => status)).toEqual(Array(5).fill("playing"));
});

test("a party's TV outlasts its idle players and a drop, and keeps its code for half a day", async () => {
  const world = await startTestServer({ stepMs: 30 });
  const screen = await visit(world, { kind: "screen" });
  const sleeper = await world.join(screen.code);
  await age(world, [screen], ROOM_IDLE_TIMEOUT_MS.room);
  expect([sleeper.failure, screen.status]).toEqual(["idle", "playing"]);
  screen.room.connection.close();
  await world.until(() => screen.sockets === 2);
  const latecomer = await world.join(screen.code);
  await world.advance(1000);
  expect(latecomer.status).toBe("playing");
  await age(world, [screen], ROOM_IDLE_TIMEOUT_MS.screen);
  expect(screen.failure).toBe("idle");
});
