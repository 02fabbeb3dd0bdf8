import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate as turn, setTimeout as wait } from "node:timers/promises";
import { Piscina } from "piscina";
import { expect, onTestFinished, vi } from "vitest";
import { randomId } from "../../client/net/api.ts";
import { startServer } from "../../server/app.ts";
import { log } from "../../server/log.ts";
import { JournalSlot } from "../../server/results/journal.ts";
import { untilLoaded } from "../../server/workers/pool.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { heroInSeat } from "../../shared/raid/state.ts";
import { RaidClient } from "./raid-client.ts";
import { startRelay } from "./relay.ts";
import { roomAt } from "./rooms.ts";

const STEP_MS = 3;
/** Enough turns of the event loop for bytes to cross a socket, the relay and another socket. */
const TURNS_PER_STEP = 3;

/** Node compiles its HTTP client on first use. That takes real time, in which a test's clock would race ahead. */
const httpClientLoaded = (async () => {
  const server = createServer((_request, response) => response.setHeader("Connection", "close").end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  await (await fetch(`http://127.0.0.1:${server.address().port}`)).text();
  server.close();
})();

// The server would close a quiet connection by the real clock, just as a client on the test's clock reuses it.
subscribe("http.server.request.start", ({ server }) => {
  if (vi.isFakeTimers()) server.keepAliveTimeout = 0;
});

/** What worker threads and the disk are working on. It takes real time, so a fake clock waits for it. */
const tasks = new Set();
function track(task) {
  const done = task.catch(() => {}).then(() => tasks.delete(done));
  tasks.add(done);
  return task;
}
process.on("worker", (thread) => track(untilLoaded(thread)));
for (const [{ prototype }, method] of [
  [Piscina, "run"],
  [Piscina, "destroy"],
  [JournalSlot, "write"],
]) {
  const original = prototype[method];
  prototype[method] = function (...details) {
    return track(original.apply(this, details));
  };
}

async function tasksDone() {
  while (tasks.size > 0) await Promise.all(tasks).then(turn);
}

export const seatRequest = (fields = {}) => ({
  protocol: PROTOCOL_VERSION,
  token: randomId(),
  visit: "v",
  name: "Ayla",
  ...fields,
});

/**
 * A real server on real loopback sockets, under a clock that only the test moves. A minute of play takes a moment,
 * and a busy machine changes nothing. Any fault that the server logs fails the test.
 *
 * Its database is in memory. One in another process does not follow that clock, and needs `realTime`.
 */
export async function startTestServer({ realTime = false, stepMs = STEP_MS, ...options } = {}) {
  // What an earlier test's server left undone is not this test's to wait for.
  tasks.clear();
  const faults = [];
  vi.spyOn(log, "error").mockImplementation((fault) => faults.push(fault));
  vi.spyOn(log, "warn").mockImplementation(() => {});
  await httpClientLoaded;
  if (!realTime) {
    vi.useFakeTimers({
      toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
    });
    // Node's own runs on the real clock.
    vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), ms);
      return controller.signal;
    });
  }
  /** What the server measures of its thread, which is idle until a test says otherwise. */
  const thread = { busy: 0, lateMs: 0 };
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    metricsPort: 0,
    ...options,
    load: { read: () => thread, ...options.load },
    raid: { seed: 1, ...options.raid },
    duel: { seed: 1, ...options.duel },
  });
  // Its first sweep holds the write lock. A test's own write would wait for that on a clock that is not moving.
  await turn().then(tasksDone);
  const { port, metricsPort } = server.config;
  const origin = `http://127.0.0.1:${port}`;

  const players = [];
  const relays = [];
  const watchers = [];

  async function step() {
    if (realTime) await wait(STEP_MS);
    else {
      await tasksDone();
      vi.advanceTimersByTime(stepMs);
    }
    for (let count = 0; count < TURNS_PER_STEP; count++) await turn();
    if (!realTime) await tasksDone();
    for (const watch of watchers) watch();
  }

  async function advance(ms) {
    for (let passed = 0; passed < ms; passed += stepMs) await step();
  }

  /** Moves time until `condition` holds, and returns how long that took. */
  async function until(condition, withinMs = realTime ? 60_000 : 10_000) {
    const start = performance.now();
    while (!condition()) {
      if (performance.now() - start > withinMs) throw new Error(`Not within ${withinMs} ms: ${condition}`);
      await step();
    }
    return performance.now() - start;
  }

  /** Awaits a promise that needs time to move. */
  async function settle(promise) {
    let isSettled = false;
    promise.catch(() => {}).then(() => (isSettled = true));
    await until(() => isSettled, 60_000);
    return promise;
  }

  function arrive(destination, { via = { origin }, ...identity } = {}, Kind = RaidClient) {
    players.push(new Kind(via.origin, destination, identity));
    return players.at(-1);
  }

  /** Returns once the player sees the room, or has been turned away. */
  async function enter(destination, details?) {
    const player = arrive(destination, details);
    await until(() => player.failure || (player.frame && (player.seat === undefined || player.feed.own)));
    return player;
  }

  const stop = () => settle(server.stop());
  const roomOf = (player) => roomAt(player.grant?.party ? player.grant.reservation.roomId : player.code);

  onTestFinished(async () => {
    watchers.length = 0;
    for (const player of players) player.unload();
    for (const relay of relays) relay.close();
    await stop();
    vi.restoreAllMocks().useRealTimers();
    expect(faults).toEqual([]);
  });

  return {
    ...{ port, metricsPort, origin, faults, thread, advance, until, settle, arrive, stop, roomOf },
    drain: () => server.drain(),
    quick: (details?) => enter({ kind: "quick" }, details),
    host: (details?) => enter({ kind: "host" }, details),
    join: (code, details?) => enter({ kind: "join", code }, details),
    watch: (code, details?) => enter({ kind: "watch", code }, details),
    /** The server's own state. */
    raidOf: (player) => roomOf(player).raid,
    heroOf: (player) => heroInSeat(roomOf(player).raid, player.seat),
    afterEachStep: (watch) => watchers.push(watch),
    async relay(network?) {
      relays.push(await startRelay(port, network));
      return relays.at(-1);
    },
    /** The player's room takes no step for a while, then finds how late it is. */
    async stall(player, ms) {
      const step = vi.spyOn(roomOf(player).loop, "step").mockReturnValue(false);
      await advance(ms);
      step.mockRestore();
    },
    /** Needs no time to pass. */
    post: (path, body = seatRequest(), headers = {}) =>
      fetch(origin + path, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      }).then(async (response) => ({
        status: response.status,
        headers: response.headers,
        ...(await response.json()),
      })),
  };
}
