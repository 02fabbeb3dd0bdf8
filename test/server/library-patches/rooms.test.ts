import { matchMaker, Room } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { PairingRoom } from "../../../server/library-patches/pairing-room.ts";
import { stopRoomTimers } from "../../../server/library-patches/room-timers.ts";
import { startTestServer } from "../../support/test-server.ts";

async function openRoom(server, type) {
  matchMaker.defineRoomType(type.name, type);
  const { roomId } = await server.settle(matchMaker.createRoom(type.name, {}));
  return matchMaker.getLocalRoomById(roomId);
}

test('any-message: for the type "*", Colyseus passes the payload in place of the type', async () => {
  const server = await startTestServer();
  const player = await server.host();
  const listener = vi.fn();
  server.roomOf(player).onMessage("*", listener);
  player.room.send("*", { not: "a type" });
  await server.until(() => player.refusals.length > 0);
  expect(listener.mock.lastCall[1]).toEqual({ not: "a type" });
  expect(player.messages).toEqual([["refused", { type: "", reason: "bad-message" }]]);
});

test("input-stamps: a rewind of no fields has a client stamp its inputs with both clocks", async () => {
  const server = await startTestServer();
  const player = await server.host();
  await server.advance(1000);
  const next = vi.spyOn(server.roomOf(player).clients[0].ref.inputs, "next");
  await server.until(() => next.mock.results.at(-1)?.value);
  const { reckonTime, renderTime } = next.mock.results.at(-1).value;
  expect(renderTime).toBeGreaterThan(0);
  expect(reckonTime).toBeGreaterThan(renderTime);
});

test("room-timers: Colyseus goes on moving the clock of a room with no patch rate, until it is stopped", async () => {
  const server = await startTestServer();
  class Unpatched extends Room {
    onCreate() {
      this.patchRate = null;
    }
  }
  class Stopped extends Room {
    onCreate() {
      stopRoomTimers(this);
    }
  }
  const rooms = [await openRoom(server, Unpatched), await openRoom(server, Stopped)];
  const ticks = rooms.map(({ clock }) => vi.spyOn(clock, "tick"));
  await server.advance(500);
  expect(ticks.map(({ mock }) => mock.calls.length > 0)).toEqual([true, false]);
});

test("pairing-room: Colyseus's queue pairs through the steps and the data that are replaced", async () => {
  const server = await startTestServer({ stepMs: 50 });
  const paired = [];
  class Pairs extends PairingRoom {
    autoDispose = false;
    cycleTickInterval = 1000;
    onCreate = () => super.onCreate({ matchRoomName: "unused" });
    maxRankGap = (waitedSeconds) => 10 * waitedSeconds;
    isAvailable = ({ name }) => name !== "absent";
    onCycle = (pairs) => paired.push(...pairs.map((pair) => pair.map(({ name }) => name).join(" and ")));
  }
  const room = await openRoom(server, Pairs);
  const [low, high, , dequeued] = Object.entries({ low: 0, high: 31, absent: 1, dequeued: 1 }).map(
    ([name, rank]) => {
      const client = { name };
      room.clients.push(client);
      room.enqueue(client, rank);
      return client;
    },
  );
  try {
    room.dequeue(dequeued);
    await server.advance(2500);
    expect(paired).toEqual([]);
    await server.advance(3000);
    expect(paired).toEqual(["low and high"]);
    for (const client of [low, high]) room.requeue(client);
    await server.advance(1000);
    expect(paired).toEqual(["low and high", "low and high"]);
  } finally {
    room.clients.splice(0);
  }
});
