import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { ABSENCE_MS } from "../../../../shared/protocol/absence.ts";
import { ROOM_IDLE_TIMEOUT_MS, SEAT_GRACE_MS } from "../../../../shared/protocol/limits.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { startTestServer } from "../../../support/test-server.ts";

const OPEN_TABLE = { kind: "duel", opponent: "anyone", format: "singles" };
const BOT = { kind: "duel", opponent: "easy", format: "singles" };
const { absent } = ABSENCE_MS.silent;

async function start() {
  const world = await startTestServer({ stepMs: 50 });
  return {
    ...world,
    ...duelHelpers(world),
    isListed: (player) => world.roomOf(player).metadata.open,
    /** Moves a room's clock on, without the steps that would take. */
    async age(player, ms) {
      await world.advance(500);
      world.roomOf(player).clock.elapsedTime += ms;
      await world.advance(500);
    },
  };
}
const duelRooms = () => matchMaker.stats.local.roomCount;

test.each([false, true])(
  "an abandoned open table closes, though visitors keep coming (ready: %s)",
  async (ready) => {
    const world = await start();
    const host = await world.enter(OPEN_TABLE);
    host.send("ready", { ready });
    for (let visits = 0; visits < 3; visits++) {
      expect([host.status, world.isListed(host)]).toEqual(["playing", true]);
      const visitor = await world.enter({ kind: "join", code: host.code });
      visitor.send("signal", { signal: "here" });
      await world.advance(500);
      visitor.link.leave();
      await world.age(host, ROOM_IDLE_TIMEOUT_MS.room / 3);
    }
    expect(host.failure).toBe("idle");
    await world.until(() => duelRooms() === 0);
  },
);

test("a ready challenger gets the table of a host who has long done nothing, after a minute's wait", async () => {
  const world = await start();
  const host = await world.enter(OPEN_TABLE);
  await world.age(host, ABSENCE_MS.still.seatGivesWay);
  const guest = await world.enter({ kind: "join", code: host.code });
  guest.send("ready", { ready: true });
  await world.age(host, ABSENCE_MS.still.idleBeforeFight - 5000);
  expect(host.status).toBe("playing");
  await world.until(() => host.failure === "idle" && world.isListed(guest));
  expect(world.roomOf(guest).state.room.hostSeat).toBe(guest.grant.seat);
});

test("a table is not listed while its host's page is in the background", async () => {
  const world = await start();
  const host = await world.enter(OPEN_TABLE);
  host.send("away", { away: true });
  await world.age(host, absent);
  expect(world.isListed(host)).toBe(false);
  host.send("away", { away: false });
  await world.until(() => world.isListed(host));
});

test.each(["table", "over"])(
  "at stage %s, no battle starts until a ready player is back from the background",
  async (stage) => {
    const world = await start();
    const [host, guest] = await (stage === "table" ? world.table() : world.challenge());
    if (stage === "over") host.send("forfeit");
    host.send("ready", { ready: true });
    host.send("away", { away: true });
    await world.age(host, absent);
    guest.send("ready", { ready: true });
    await world.age(host, 10 * SEAT_GRACE_MS);
    expect(guest.duel).toMatchObject({
      stage,
      players: [{ awaySince: expect.any(Number) }, { ready: true }],
    });
    host.send("away", { away: false });
    await world.until(() => guest.duel.stage === "battle");
  },
);

test("the queue passes over a player whose page is in the background, until they are back", async () => {
  const world = await start();
  const first = await world.enter({ kind: "queue" });
  first.send("away", { away: true });
  await world.advance(absent + 1000);
  const second = await world.enter({ kind: "queue" });
  await world.advance(3000);
  expect([first.status, second.status, second.room.state.waiting]).toEqual(["queued", "queued", 1]);
  first.send("away", { away: false });
  await world.asked(first, second);
  expect(first.refusals).toEqual([]);
});

test("a bot waits as long as its opponent thinks, but an abandoned duel against it ends and closes", async () => {
  const world = await start();
  const [thinker, dropper] = [await world.enter(BOT), await world.enter(BOT)];
  const duels = [thinker, dropper].map(world.duelOf);
  await world.asked(thinker, dropper);
  const { step } = thinker.duel;
  await world.age(thinker, ROOM_IDLE_TIMEOUT_MS.room - 5000);
  expect([thinker.duel.step, thinker.duel.deadline, thinker.isAsked]).toEqual([step, undefined, true]);

  dropper.unload();
  await world.age(dropper, SEAT_GRACE_MS);
  await world.until(() => duelRooms() === 0 && thinker.failure);
  expect([thinker.failure, ...duels.map(({ ending }) => ending.winner)]).toEqual(["idle", 1, 1]);
});
