import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { cluster } from "../../../server/cluster/cluster.ts";
import { createThreadReader } from "../../../server/cluster/event-loop-load.ts";
import { localRooms } from "../../../server/cluster/local-rooms.ts";
import { tickScheduler } from "../../../server/rooms/common/tick-scheduler.ts";
import { Store } from "../../../server/store/store.ts";
import { EMPTY_ROOMS_PER_ADDRESS, SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { duelHelpers } from "../../support/duel-client.ts";
import { mockFullServer } from "../../support/full-server.ts";
import { fetchHealth, scrapeMetrics } from "../../support/metrics.ts";
import { RoomClient } from "../../support/room-client.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";

const errorsOf = (answers) => [...new Set(answers.map(({ error }) => error))];
const many = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

async function visit(world, destination) {
  const visitor = world.arrive(destination, {}, RoomClient);
  await world.until(() => visitor.room);
  return visitor;
}

describe("a full server", () => {
  test("refuses a newcomer by every way in, and reads nothing from the database to do so", async () => {
    const world = await startTestServer();
    const { code, grant } = await world.quick();
    mockFullServer();
    const database = vi.spyOn(Store.prototype, "run");
    const routes = ["raids/quick", "raids", "raids/screen", "duels/queue", "brawls", "wilds"];
    for (const route of [
      ...routes,
      `rooms/${code}/join`,
      `rooms/${code}/watch`,
      `rooms/${grant.watchKey}/watch`,
    ])
      expect(await world.post(`/api/${route}`), route).toMatchObject({ status: 503, error: "busy" });
    expect((await world.post("/api/duels", seatRequest({ opponent: "easy" }))).error).toBe("busy");
    expect(database).not.toHaveBeenCalled();
    expect(localRooms()).toHaveLength(1);
    // As when another process, whose news is half a second old, has let somebody through.
    expect(world.roomOf({ code }).admit({ role: "player", guestId: "new" })).toEqual({ refusal: "busy" });
  });

  test("takes back whoever has a seat, and tells one whose seat has gone", async () => {
    const world = await startTestServer();
    const [raider, walker] = [await world.quick(), await visit(world, { kind: "wilds" })];
    mockFullServer();
    raider.room.connection.close();
    await world.until(() => raider.sockets === 2);
    const ask = (route, { token }) => world.post(`/api/${route}`, seatRequest({ token }));
    for (const route of ["raids/quick", `rooms/${raider.code}/join`, `rooms/${raider.code}/watch`])
      expect((await ask(route, raider)).code, route).toBe(raider.code);
    expect((await ask("wilds", walker)).code).toBe(walker.code);
    expect((await ask("raids", raider)).error).toBe("busy");
    const lost = await world.post(`/api/rooms/${raider.code}/join`, seatRequest({ resume: true }));
    expect(lost.error).toBe("seat-expired");
  });

  test("gives their duel to two who were already in the queue", async () => {
    const world = await startTestServer({ stepMs: 10 });
    const duels = duelHelpers(world);
    const players = [duels.arrive({ kind: "queue" }), duels.arrive({ kind: "queue" })];
    await world.until(() => players.every(({ status }) => status === "queued"));
    mockFullServer();
    await duels.asked(...players);
    expect(players[0].duel.kind).toBe("ranked");
  });

  test("is waited for by the page's link, ever more patiently, which then gets in, unless it was left", async () => {
    const world = await startTestServer({ stepMs: 50 });
    const free = mockFullServer();
    const refusals = async () =>
      (await scrapeMetrics(world))['downworld_refusals_total{of="request",reason="busy"}'] ?? 0;
    const before = await refusals();
    const [leaver, ...patient] = Array.from({ length: 6 }, () =>
      world.arrive({ kind: "quick" }, {}, RoomClient),
    );
    await world.advance(2 * SEAT_GRACE_MS);
    const triesEach = ((await refusals()) - before) / 6;
    expect([triesEach > 12, triesEach < 25]).toEqual([true, true]);
    leaver.link.leave();
    free();
    const waits = new Set();
    world.afterEachStep(() => waits.add(patient.filter(({ room }) => room).length));
    await world.advance(13_000);
    expect(patient.map(({ status }) => status)).toEqual(Array(5).fill("playing"));
    // They did not all come back at one instant.
    expect(waits.size).toBeGreaterThan(2);
    expect(localRooms().flatMap(({ metadata }) => metadata.guestIds)).toHaveLength(5);
  });
});

test("a rush is cut off before its cost shows, and the load then decides, with a little kept for friends", async () => {
  const world = await startTestServer({ playersPerAddress: 1000, stepMs: 50 });
  const { code } = await world.post("/api/raids");
  const rush = await many(200, () => world.post("/api/raids/quick"));
  const admitted = rush.filter(({ status }) => status === 200).length;
  expect([admitted > 100, admitted < 160]).toEqual([true, true]);
  expect(errorsOf(rush).sort()).toEqual(["busy", undefined]);
  expect(await fetchHealth(world)).toMatchObject([200, { status: "busy", load: expect.closeTo(1, 1) }]);
  expect((await world.post(`/api/rooms/${code}/join`)).seat).toBe(1);

  // Places that nobody takes stop counting.
  await world.advance(5000);
  expect(await fetchHealth(world)).toMatchObject([200, { status: "ok" }]);
  Object.assign(world.thread, { busy: 0.95, lateMs: 4 });
  await world.advance(8000);
  const slow = await many(100, () => world.post("/api/raids/quick"));
  expect(slow.filter(({ status }) => status === 200).length).toBeLessThan(admitted * 0.7);
  expect(await scrapeMetrics(world)).toMatchObject({
    downworld_busy: 1,
    downworld_load: expect.toSatisfy((load) => load > 1.3),
    downworld_thread_utilization: expect.closeTo(0.95, 1),
    downworld_tick_lateness_seconds: expect.closeTo(0.004, 3),
  });
});

test("a rush that waits for a slow database is cut off too", async () => {
  const world = await startTestServer({ playersPerAddress: 1000, stepMs: 50 });
  const { headroom } = cluster;
  vi.spyOn(Store.prototype, "run").mockReturnValue(new Promise(() => {}));
  const refused = [];
  const rush = many(headroom + 20, () =>
    world.post("/api/raids/quick").then((answer) => refused.push(answer)),
  );
  // No time passes, so nobody has given up on the database.
  while (refused.length < 20) await new Promise(setImmediate);
  expect(errorsOf(refused)).toEqual(["busy"]);
  await world.settle(rush);
});

test("the thread's reading has its real work, and how late the ticks were", async () => {
  const read = createThreadReader();
  await new Promise((resolve) => {
    const stop = tickScheduler.listen(1, () => resolve(stop()));
    for (const until = performance.now() + 100; performance.now() < until;);
  });
  const { busy, lateMs } = read();
  expect([busy > 0.5, lateMs > 60]).toEqual([true, true]);
  expect(read().lateMs).toBe(0);
});

describe("empty rooms", () => {
  const from = (address) => ({ "X-Forwarded-For": `192.0.2.${address}` });
  const start = (options) => startTestServer({ trustedProxies: ["loopback"], stepMs: 100, ...options });
  const isOpen = ({ code }) => matchMaker.getLocalRoomById(code) !== undefined;

  /** Gone from the page without a word, for longer than a seat is held. */
  async function hostWhoIsAway(world) {
    const host = await visit(world, { kind: "host" });
    host.unload();
    await world.advance(SEAT_GRACE_MS + 1000);
    return host;
  }

  test("of three addresses give way at the limit, and that of a host who is sending the link does not", async () => {
    const world = await start({ maxRooms: 50 });
    const host = await hostWhoIsAway(world);
    const opened = await many(49, (index) => world.post("/api/brawls", seatRequest(), from(index % 3)));
    expect(errorsOf(opened)).toEqual([undefined]);
    expect((await world.post("/api/raids/quick")).error).toBe("busy");
    const player = world.arrive({ kind: "quick" }, {}, RoomClient);
    // Before their reservations have run out.
    await world.advance(6000);
    expect(opened.filter(isOpen)).toHaveLength(3 * EMPTY_ROOMS_PER_ADDRESS);
    await world.until(() => player.room, 15_000);
    expect((await world.post(`/api/rooms/${host.code}/join`)).seat).toBe(1);
  });

  test("give way to load too, but not one with a fight or a spectator; and the absent host gets back in", async () => {
    const world = await start();
    const away = await hostWhoIsAway(world);
    const [left, watched, fighting] = await many(3, () => world.arrive({ kind: "host" }, {}, RoomClient));
    await world.until(() => [left, watched, fighting].every(({ room }) => room));
    await visit(world, { kind: "watch", code: watched.code });
    fighting.send("start");
    await world.until(() => world.raidOf(fighting).stage === "fighting");
    fighting.unload();
    for (const { link } of [left, watched]) link.leave();
    await world.advance(10_000);
    expect(isOpen(left)).toBe(true);

    mockFullServer();
    await world.advance(1500);
    expect([left, away, watched, fighting].map(isOpen)).toEqual([false, true, true, true]);
    expect((await world.post(`/api/rooms/${away.code}/join`, seatRequest({ token: away.token }))).seat).toBe(
      0,
    );
  });
});
