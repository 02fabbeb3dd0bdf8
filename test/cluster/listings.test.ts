import { matchMaker } from "@colyseus/core";
import { Redis } from "ioredis";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { cluster } from "../../server/cluster/cluster.ts";
import { ListingDriver } from "../../server/cluster/listing-driver.ts";
import { LocalListings } from "../../server/cluster/listings.ts";
import { RedisListings } from "../../server/cluster/redis-listings.ts";
import { startTestServer } from "../support/test-server.ts";
import { findProgram, freePort, managedProcess, readyWhenPrints } from "./support/programs.ts";

let server, redis, redisUrl;
beforeAll(async () => {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  server = managedProcess({
    command: findProgram("redis-server"),
    args,
    ready: readyWhenPrints("Ready to accept"),
  });
  await server.start();
  redis = new Redis((redisUrl = `redis://127.0.0.1:${port}`));
  await matchMaker.setup();
});
beforeEach(() => redis.flushall());
afterAll(() => {
  redis.disconnect();
  return server.stop();
});

let serial = 0;
const listing = (roomId, more = {}, { name = "raid", processId = matchMaker.processId } = {}) => ({
  ...{ name, roomId, processId, clients: 0, createdAt: new Date(++serial) },
  metadata: { watchKey: `KEY${roomId}`, private: false, open: true, guestIds: [], ...more },
});
const guests = (count) => Array.from({ length: count }, (_, index) => `guest${index}`);

function open(isShared) {
  const own = new LocalListings();
  const copy = isShared ? new RedisListings(redis, own) : undefined;
  const listings = copy ?? own;
  const codes = async (index, search?) => (await listings.find(index, search)).map(({ roomId }) => roomId);
  const driver = new ListingDriver(own, copy);
  async function add(room) {
    await driver.insert(room);
    copy?.announce(room);
  }
  return { driver, listings, codes, add };
}

describe.each([
  ["in memory", false],
  ["in Redis", true],
])("%s", (_where, isShared) => {
  test("a room is found by its code, key and guests, follows its changes, and leaves nothing behind", async () => {
    const { driver, listings, codes, add } = open(isShared);
    const room = listing("A", { guestIds: ["ayla"], opener: { guestId: "ayla", addressId: "home" } });
    await add(room);
    await add(listing("AB", { guestIds: ["aylas"] }));
    expect(await driver.insert(listing("A"))).toBe(false);
    expect([await codes("watch:KEYA"), await codes("guest:ayla")]).toEqual([["A"], ["A"]]);
    expect(await listings.count("address:home")).toBe(1);

    room.metadata = { ...room.metadata, guestIds: ["brand"] };
    driver.update(room, { $inc: { clients: 1 } });
    expect([await codes("guest:ayla"), await codes("guest:brand")]).toEqual([[], ["A"]]);
    expect(await listings.get("A")).toMatchObject({ clients: 1 });

    for (const code of ["A", "AB"]) driver.remove(code);
    driver.persist(room);
    expect([await listings.get("A"), await listings.count(`process:${room.processId}`)]).toEqual([
      undefined,
      0,
    ]);
    expect(await redis.keys("*")).toEqual(isShared ? ["downworld:processes"] : []);
  });

  test("open raids come fullest first, and the lists in their own order", async () => {
    const { add, codes } = open(isShared);
    const live = (stage, spectators) => ({
      open: false,
      live: { kind: "raid", stage, spectators, players: [] },
    });
    const duel = (turn, rating) => ({ open: turn === 0, duel: { turn, matched: [], players: [{ rating }] } });
    for (const room of [
      ...[2, 7, 2].map((count, index) => listing(`OPEN${2 - index}`, { guestIds: guests(count) })),
      listing("FULL", { guestIds: guests(8), full: true }),
      listing("PRIVATE", { private: true, ...live("fighting", 9), open: true }),
      listing("ASLEEP", live("sleeping", 200)),
      listing("QUIET", live("fighting", 9)),
      listing("WATCHED", live("fighting", 10)),
      listing("TABLE", duel(0, 1000), { name: "duel" }),
      listing("WEAK", duel(1, 999), { name: "duel" }),
      listing("STRONG", duel(1, 1000), { name: "duel" }),
    ])
      await add(room);
    expect(await codes("open-raids")).toEqual(["OPEN1", "OPEN2", "OPEN0"]);
    expect(await codes("live")).toEqual(["WATCHED", "QUIET", "ASLEEP"]);
    expect(await codes("live", { limit: 1 })).toEqual(["WATCHED"]);
    expect([await codes("open-tables"), await codes("running-duels")]).toEqual([
      ["TABLE"],
      ["STRONG", "WEAK"],
    ]);
  });
});

test("a search passes over any number of a dead process's rooms, which are then removed whole", async () => {
  const [ours, theirs] = [open(true), open(true)];
  for (let index = 0; index < 200; index++)
    await theirs.add(listing(`DEAD${index}`, { guestIds: guests(7) }, { processId: "dead" }));
  await ours.add(listing("A"));
  expect(await ours.driver.insert(listing("DEAD0"))).toBe(false);
  expect(await ours.codes("open-raids", { limit: 4, from: (id) => id !== "dead" })).toEqual(["A"]);

  await ours.listings.repair((id) => id === "dead");
  expect(await redis.hkeys("roomcaches")).toEqual(["A"]);
  expect((await redis.zrange("downworld:index", 0, -1)).filter((entry) => !entry.endsWith(" A"))).toEqual([]);
});

test("listings are written again if Redis is emptied or a write is lost, and are otherwise not read", async () => {
  const { driver, listings, codes, add } = open(true);
  const repair = () => listings.repair(() => false);
  for (const code of "AB") await add(listing(code));
  await repair();
  const sent = vi.spyOn(redis, "sendCommand");
  await repair();
  expect(sent.mock.calls.map(([{ name, args }]) => [name, ...args])).toEqual([
    ["hgetall", "downworld:processes"],
  ]);

  await redis.flushall();
  await add(listing("C"));
  await repair();
  expect(await codes("open-raids")).toEqual(["A", "B", "C"]);

  sent.mockRejectedValueOnce(new Error("Connection is closed."));
  driver.remove("B");
  expect(await codes("open-raids")).toContain("B");
  await repair();
  expect(await codes("open-raids")).toEqual(["A", "C"]);
  sent.mockRestore();
});

test("a quick play whose raid closes while its listing is being read gets another", async () => {
  const world = await startTestServer({ realTime: true, redisUrl, processName: "game" });
  const { code } = await world.post("/api/raids/quick");
  const find = cluster.listings.find.bind(cluster.listings);
  vi.spyOn(cluster.listings, "find").mockImplementation(async (index, search) => {
    const rooms = await find(index, search);
    if (index === "open-raids") await world.roomOf({ code })?.disconnect();
    return rooms;
  });
  const answer = await world.post("/api/raids/quick");
  expect([answer.status, answer.seat]).toEqual([200, 0]);
});

test("no search finds a new room until it listens for calls, though its code is taken", async () => {
  const world = await startTestServer({ realTime: true, redisUrl, processName: "game" });
  const codes = async (index) => (await cluster.listings.find(index)).map(({ roomId }) => roomId);
  const seen = [];
  const look = async () => seen.push([await redis.hlen("roomcaches"), await codes("open-raids")]);
  const { presence } = matchMaker;
  const subscribe = presence.subscribe.bind(presence);
  vi.spyOn(presence, "subscribe").mockImplementation(async (topic, listener) => {
    if (topic.startsWith("$")) {
      cluster.listings.put(cluster.localListings.get(topic.slice(1)));
      await look();
    }
    return subscribe(topic, listener);
  });
  const { code } = await world.post("/api/raids/quick");
  await look();
  expect(seen).toEqual([
    [1, []],
    [1, [code]],
  ]);
});
