import { describe, expect, test, vi } from "vitest";
import { distance } from "../../../shared/math/geometry.ts";
import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { LEFT, RIGHT, runIntent } from "../../support/raid.ts";
import { BAD_NETWORK } from "../../support/relay.ts";
import { startTestServer } from "../../support/test-server.ts";

/** For the tests that wait through a whole grace period. */
const LONG_STEPS = { stepMs: 11 };

/** A player behind a relay, and a friend on a perfect network. */
async function pair({ isPublic = false, ...options } = {}) {
  const world = await startTestServer(options);
  const relay = await world.relay(BAD_NETWORK);
  const friend = await (isPublic ? world.quick : world.host)({ name: "Friend" });
  const player = await world.join(friend.code, { via: relay });
  const asSeenByFriend = () => friend.frame.heroes.find(({ seat }) => seat === player.seat);

  /** Runs for a second, and checks that the server agrees to the millimetre. */
  async function expectToPlayOn(who = player) {
    await world.until(() => who.status === "playing" && who.feed.own);
    const { x } = world.heroOf(who);
    who.intent = runIntent(x > 0 ? LEFT : RIGHT);
    await world.advance(1000);
    who.intent = NEUTRAL_INPUT;
    await world.advance(1000);
    expect(Math.abs(world.heroOf(who).x - x)).toBeGreaterThan(4000);
    expect(distance(who.hero, world.heroOf(who))).toBeLessThan(1);
  }
  return { world, relay, friend, player, asSeenByFriend, expectToPlayOn };
}

describe("a dropped connection", () => {
  test("that dies in silence shows within 5 s, and play resumes", async () => {
    const { world, relay, player, expectToPlayOn } = await pair();
    relay.discard();
    expect(await world.until(() => player.status === "reconnecting")).toBeLessThan(5000);
    await world.advance(10_000);
    relay.recover();
    await expectToPlayOn();
    expect(player.seat).toBe(1);
  });

  test("is noticed sooner when the page is shown again, and a live one is left alone", async () => {
    const { world, relay, player } = await pair();
    player.link.checkSocket();
    await world.advance(5000);
    expect(player.sockets).toBe(1);
    relay.discard();
    player.link.checkSocket();
    expect(await world.until(() => player.status === "reconnecting")).toBeLessThanOrEqual(1000);
  });

  test("a second after joining comes back, with the predictor reset", async () => {
    const { world, relay, player, expectToPlayOn } = await pair();
    player.intent = runIntent(RIGHT);
    await world.advance(1000);
    relay.cut();
    await world.until(() => player.sockets === 2);
    await expectToPlayOn();
  });

  test("fades the hero for the others, and keeps its seat for 60 s", async () => {
    const { world, relay, asSeenByFriend, expectToPlayOn } = await pair(LONG_STEPS);
    relay.goOffline();
    await world.advance(SEAT_GRACE_MS - 3000);
    expect(asSeenByFriend().away).toBe(true);
    relay.recover();
    await expectToPlayOn();
    expect(asSeenByFriend().away).toBe(false);
  });

  test("past that, ends with a reason, and rejoining restores the hero", async () => {
    const { world, relay, player, friend, asSeenByFriend } = await pair({
      ...LONG_STEPS,
      isPublic: true,
      raid: { fillsTo: 0 },
    });
    world.roomOf(friend).pending.push({ type: "start" });
    await world.until(() => world.raidOf(friend).stage === "fighting");
    world.raidOf(friend).boss.action.endTick = Infinity;
    world.heroOf(player).fighter.setHealth(123);
    relay.goOffline();
    await world.advance(SEAT_GRACE_MS + 2000);
    expect([player.failure, asSeenByFriend()]).toEqual(["connection-lost", undefined]);
    expect((await world.join(friend.code, { token: player.token })).hero.health).toBe(123);
  });

  test("tells a phone that slept past the grace period that its seat is gone", async () => {
    const { world, relay, player, asSeenByFriend } = await pair({ ...LONG_STEPS, isPublic: true });
    // A sleeping phone runs no timers.
    clearInterval(player.link.watchdog);
    relay.discard();
    await world.until(() => !asSeenByFriend(), SEAT_GRACE_MS + 15_000);
    relay.recover();
    relay.cut();
    await world.until(() => player.failure);
    expect(player.failure).toBe("seat-expired");
  });

  test("cut, recovered and reloaded three times over gives the same seat each time", async () => {
    const { world, relay, friend, player, expectToPlayOn } = await pair();
    let page = player;
    for (let round = 0; round < 3; round++) {
      relay.cut();
      await world.until(() => page.sockets === 2);
      page.unload();
      page = await world.join(friend.code, { via: relay, token: player.token });
      expect([page.seat, page.frame.heroes.length]).toEqual([player.seat, 2]);
    }
    await expectToPlayOn(page);
  });

  test.each(["goOffline", "discard"])("left during (%s) ends at once and leaves no ghost", async (fault) => {
    const { world, relay, player, asSeenByFriend } = await pair();
    relay[fault]();
    await world.until(() => player.status === "reconnecting");
    player.link.leave();
    await world.advance(1500);
    relay.recover();
    await world.until(() => !asSeenByFriend());
    await world.advance(10_000);
    expect([asSeenByFriend(), player.sockets, player.failure]).toEqual([undefined, 1, undefined]);
  });

  test("keeps no message to replay later", async () => {
    const { world, relay, player, friend } = await pair();
    relay.goOffline();
    await world.until(() => player.status === "reconnecting");
    expect(player.send("signal", { signal: "help" })).toBe(false);
    relay.recover();
    await world.until(() => player.sockets === 2);
    await world.advance(1000);
    expect(friend.messages).toEqual([]);
  });

  test("of a spectator comes back too", async () => {
    const { world, relay, friend } = await pair();
    const spectator = await world.watch(friend.grant.watchKey, { via: relay });
    relay.cut();
    await world.until(() => spectator.sockets === 2);
    await world.advance(500);
    expect(friend.room.state.room.spectators).toBe(1);
  });
});

test("a first connection is given time, and one that never answers ends with a reason", async () => {
  const world = await startTestServer();
  const [slow, dead] = [await world.relay(), await world.relay()];
  slow.hold("down");
  dead.discard();
  const [patient, stranded] = [slow, dead].map((via) => world.arrive({ kind: "quick" }, { via }));
  await world.advance(10_000);
  slow.recover();
  await world.until(() => patient.hero && stranded.failure);
  expect(stranded.failure).toBe("unreachable");
});

test("leaving before the seat is granted leaves no ghost", async () => {
  const { world, relay, friend } = await pair();
  world.arrive({ kind: "join", code: friend.code }, { via: relay }).link.leave();
  await world.advance(2000);
  expect(world.roomOf(friend).seats.all).toHaveLength(2);
});

describe("two tabs of one guest", () => {
  test("the newer keeps the seat, and the older is told", async () => {
    const { world, friend, player, expectToPlayOn } = await pair();
    const newer = await world.join(friend.code, { token: player.token });
    await expectToPlayOn(newer);
    expect([player.failure, newer.seat, friend.frame.heroes.length]).toEqual(["other-tab", player.seat, 2]);
  });

  test("an older one whose socket is still opening is told too", async () => {
    const { world, relay, friend, player } = await pair();
    const older = world.arrive({ kind: "join", code: friend.code }, { via: relay, token: player.token });
    await world.advance(150);
    const newer = await world.join(friend.code, { token: player.token });
    await world.until(() => older.failure);
    expect([older.failure, older.sockets, newer.status]).toEqual(["other-tab", 0, "playing"]);
  });

  test("an older one that was cut off does not take it back", async () => {
    const { world, relay, friend, player } = await pair();
    relay.discard();
    const newer = await world.join(friend.code, { token: player.token });
    relay.recover();
    await world.until(() => player.failure);
    expect([player.failure, newer.status, newer.sockets]).toEqual(["other-tab", "playing", 1]);
  });
});

test("a phone whose clock stood still for a while is back on the server's within two seconds", async () => {
  const { world, friend, player } = await pair();
  const spectator = await world.watch(friend.code);
  await world.advance(15_000);
  // Rooms read the date and clients do not, so this moves one side only.
  vi.setSystemTime(Date.now() + 2000);
  await world.advance(2000);
  for (const { frame } of [friend, player, spectator]) {
    expect(Math.abs(frame.tick - world.raidOf(friend).tick)).toBeLessThan(3);
  }
});

test("when the server stops, a public raid's players are told and do not try to come back", async () => {
  const { world, friend, player } = await pair({ isPublic: true });
  await world.stop();
  await world.until(() => player.failure);
  expect([friend.failure, player.failure]).toEqual(["shutdown", "shutdown"]);
});
