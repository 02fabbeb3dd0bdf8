import { describe, expect, test } from "vitest";
import { ABSENCE_MS } from "../../../../shared/protocol/absence.ts";
import { RIGHT, runIntent } from "../../../support/raid.ts";
import { RoomClient } from "../../../support/room-client.ts";
import { startTestServer } from "../../../support/test-server.ts";

const { silent, still } = ABSENCE_MS;
const roomInfo = (player) => player.room.state.room.toJSON();
const SLOW = { framesPerSecond: 30 };

async function several(count, enter) {
  const players = [];
  while (players.length < count) players.push(await enter());
  return players;
}

async function party() {
  const world = await startTestServer({ stepMs: 30 });
  const host = await world.host({ name: "Host", ...SLOW });
  return { world, host, friend: await world.join(host.code, { name: "Friend", ...SLOW }) };
}

describe("an open raid", () => {
  test("frees the seats of silent players after a minute, so that friends land together", async () => {
    const world = await startTestServer({ stepMs: 30, raid: { fillsTo: 0 } });
    const [player, ...sleepers] = await several(7, () => world.quick(SLOW));
    for (const sleeper of sleepers) sleeper.freeze();
    await world.advance(silent.seatGivesWay - 2000);
    expect(player.frame.heroes).toHaveLength(7);
    await world.advance(3000);
    expect([player.frame.heroes.length, ...sleepers.map(({ failure }) => failure)]).toEqual([
      1,
      ...Array(6).fill("seat-expired"),
    ]);
    const friends = await several(3, () => world.quick(SLOW));
    expect(friends.map(({ code }) => code)).toEqual(Array(3).fill(player.code));
  });

  test("gets no strangers while all its players are absent", async () => {
    const world = await startTestServer({ stepMs: 30 });
    const sleeper = await world.quick(SLOW);
    sleeper.freeze();
    await world.advance(silent.absent + 1000);
    expect((await world.quick()).code).not.toBe(sleeper.code);
  });

  test("when full, gives a newcomer the seat of one who has long done nothing", async () => {
    const world = await startTestServer({ stepMs: 30 });
    const [runner, idler, ...others] = await several(8, () => world.quick(SLOW));
    const [first, second] = world.roomOf(runner).seats.all;
    for (const { activity } of [first, second]) activity.actedAt -= still.seatGivesWay;
    runner.intent = runIntent(RIGHT);
    await world.advance(500);
    expect(idler.status).toBe("playing");
    expect((await world.quick()).code).toBe(runner.code);
    expect([idler, runner, ...others].map(({ status }) => status)).toEqual([
      "ended",
      ...Array(7).fill("playing"),
    ]);
    expect((await world.join(runner.code)).failure).toBe("full");
  });
});

describe("a private raid", () => {
  test("keeps silent players' seats until it is full, and its host's even then", async () => {
    const { world, host, friend } = await party();
    await several(6, () => world.join(host.code, SLOW));
    for (const sleeper of [host, friend]) sleeper.freeze();
    await world.advance(silent.seatGivesWay + 1000);
    expect([host.status, friend.status]).toEqual(["playing", "playing"]);
    const newcomer = await world.join(host.code);
    await world.until(() => newcomer.hero && friend.seat === undefined);
    expect([host.seat, friend.status]).toEqual([0, "playing"]);
    expect((await world.join(host.code)).seat).toBeUndefined();
  });

  test("passes on the role of a host in a background tab, who cannot be removed, and gives it back", async () => {
    const { world, host, friend } = await party();
    host.freeze();
    await world.advance(silent.absent - 2000);
    expect(roomInfo(friend).hostSeat).toBe(host.seat);
    await world.advance(3000);
    expect(roomInfo(friend)).toMatchObject({ hostSeat: friend.seat, ownerSeat: host.seat, hostAway: false });
    friend.send("remove", { seat: host.seat });
    friend.send("start");
    await world.until(() => friend.frame.stage === "fighting");
    expect([friend.refusals, host.status]).toEqual([["not-now"], "playing"]);
    host.thaw();
    await world.until(() => roomInfo(friend).hostSeat === host.seat);
  });

  test("gives the role back to a host who was cut off for longer than a seat is kept", async () => {
    const { world, host, friend } = await party();
    host.unload();
    await world.advance(65_000);
    expect([friend.frame.heroes.length, roomInfo(friend).hostSeat]).toEqual([1, friend.seat]);
    const back = await world.join(host.code, { token: host.token });
    expect(roomInfo(back)).toMatchObject({ hostSeat: host.seat, ownerSeat: host.seat });
  });
});

test.each([[{ kind: "duel", opponent: "friend" }], [{ kind: "brawl" }]])(
  "a host who sends no inputs is present until their page says that it is hidden: %j",
  async (destination) => {
    const world = await startTestServer({ stepMs: 100 });
    const host = world.arrive(destination, {}, RoomClient);
    await world.until(() => host.room);
    await world.advance(silent.seatGivesWay + 1000);
    expect(roomInfo(host)).toMatchObject({ hostSeat: 0, hostAway: false });
    host.send("away", { away: true });
    await world.advance(silent.seatGivesWay + 1000);
    expect(roomInfo(host)).toMatchObject({ hostSeat: 0, hostAway: true });
    host.send("away", { away: false });
    await world.until(() => !roomInfo(host).hostAway);
  },
);

test("a host undoes a removal, even in a locked raid, and nobody else can", async () => {
  const { world, host, friend } = await party();
  const other = await world.join(host.code);
  host.send("lock", { locked: true });
  host.send("remove", { seat: friend.seat });
  await world.until(() => friend.failure);
  other.send("readmit", { seat: friend.seat });
  host.send("readmit", { seat: other.seat });
  await world.until(() => other.refusals.length + host.refusals.length === 2);
  expect([other.refusals, host.refusals]).toEqual([["not-host"], ["not-now"]]);
  expect(roomInfo(host).removed).toEqual({ [friend.seat]: "Friend" });
  expect((await world.join(host.code, { token: friend.token })).failure).toBe("removed");

  host.send("readmit", { seat: friend.seat });
  await world.until(() => host.room.state.room.removed.size === 0);
  expect((await world.join(host.code, { token: friend.token })).seat).toBe(friend.seat);
});
