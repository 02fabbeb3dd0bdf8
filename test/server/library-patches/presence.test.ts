import { LocalDriver, matchMaker, Room } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { beforeEach, expect, test, vi } from "vitest";
import { FaultTolerantPresence } from "../../../server/library-patches/fault-tolerant-presence.ts";

let sendCommand;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  // Nothing connects. To PUBLISH, 0 says that nobody is subscribed.
  sendCommand = vi.spyOn(Redis.prototype, "sendCommand").mockResolvedValue(0);
  return () => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  };
});

const presenceOf = (Presence) => new Presence(new Redis({ lazyConnect: true }));
const joinCluster = (Presence) =>
  matchMaker.setup(presenceOf(Presence), new LocalDriver(), undefined, async () => "dead-process");

async function settlesAtOnce(promise) {
  let isSettled = false;
  promise.catch(() => {}).then(() => (isSettled = true));
  await vi.advanceTimersByTimeAsync(1);
  return isSettled;
}

test("Colyseus waits out its timeout for a room that nobody runs, and takes the forged reply at once", async () => {
  await joinCluster(RedisPresence);
  expect(await settlesAtOnce(matchMaker.remoteRoomCall("GONE", "admit", []))).toBe(false);

  await joinCluster(FaultTolerantPresence);
  const call = matchMaker.remoteRoomCall("GONE", "admit", []);
  expect(await settlesAtOnce(call)).toBe(true);
  await expect(call).rejects.toThrow("timed out");
});

test("it takes the forged reply of a dead process for a timeout, and opens the room itself", async () => {
  await joinCluster(FaultTolerantPresence);
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  matchMaker.defineRoomType("plain", class extends Room {});
  const creating = matchMaker.createRoom("plain", {});
  expect(await settlesAtOnce(creating)).toBe(true);
  expect(sendCommand.mock.calls.some(([{ args }]) => args[0] === "p:dead-process")).toBe(true);
  await matchMaker.getLocalRoomById((await creating).roomId).disconnect();
});

test("Colyseus's count of rooms goes through hset and hdel, and is kept out of Redis", async () => {
  async function commandsFor(Presence) {
    await joinCluster(Presence);
    sendCommand.mockClear();
    await matchMaker.stats.persist(true);
    await matchMaker.stats.excludeProcess("dead-process");
    return sendCommand.mock.calls.map(([{ name }]) => name);
  }
  expect(await commandsFor(RedisPresence)).toEqual(["hset", "hdel"]);
  expect(await commandsFor(FaultTolerantPresence)).toEqual([]);
});

test.each(["subscribe", "unsubscribe", "publish"])(
  "in an outage, only Colyseus's own %s rejects",
  async (method) => {
    sendCommand.mockRejectedValue(new Error("down"));
    await expect(presenceOf(RedisPresence)[method]("topic", () => {})).rejects.toThrow("down");
    await expect(presenceOf(FaultTolerantPresence)[method]("topic", () => {})).resolves.not.toThrow();
  },
);

test("both of its connections are in reach", () => {
  expect(presenceOf(FaultTolerantPresence).connections).toEqual([expect.any(Redis), expect.any(Redis)]);
});
