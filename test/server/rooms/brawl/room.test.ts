import { expect, test } from "vitest";
import { BrawlFeed, sendRoster } from "../../../../client/modes/brawl/feed.ts";
import { randomId } from "../../../../client/net/api.ts";
import { RoomConnection } from "../../../../client/net/room-connection.ts";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";
import { ROSTER_RATE_LIMITS } from "../../../../shared/brawl/routes.ts";
import { SEAT_GRACE_MS } from "../../../../shared/protocol/limits.ts";
import { LARGEST_ROSTER, SMALL_ROSTER } from "../../../support/rosters.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";

/** The client's own link and feed, with a timer for a screen. */
class Viewer {
  refusals = [];
  sockets = 0;
  feed;
  link;
  grant;
  failure;
  token;
  screen = setInterval(() => this.playback?.next(100), 100);

  constructor(origin, destination, { token = randomId() } = {}) {
    this.token = token;
    this.feed = new BrawlFeed(origin);
    this.link = new RoomConnection({
      origin,
      destination,
      identity: () => ({ token, name: "Ayla" }),
      onRoom: (room, grant) => {
        this.grant = grant;
        this.sockets++;
        this.feed.attach(room, grant.watchKey);
        room.onMessage("refused", ({ reason }) => this.refusals.push(reason));
      },
      onReconnecting: () => {},
      onEnd: (failure) => (this.failure = failure),
    });
  }

  get code() {
    return this.grant.code;
  }

  get playback() {
    return this.feed.playback.value;
  }

  get losers() {
    return this.playback.log.map(({ loser }) => loser.index).join();
  }

  unload() {
    clearInterval(this.screen);
    this.link.stop();
  }
}

async function openBrawl(roster) {
  const world = await startTestServer({ stepMs: 20, brawl: { seed: 7 } });
  async function arrive(destination, details?) {
    const viewer = world.arrive(destination, details, Viewer);
    await world.until(() => viewer.grant || viewer.failure);
    return viewer;
  }
  const host = await arrive({ kind: "brawl" });
  const watch = (details?) => arrive({ kind: "watch", code: host.grant.watchKey }, details);
  const put = (body, { token = host.token, code = host.code, headers = {} } = {}) =>
    fetch(`${world.origin}/api/brawls/${code}/roster`, {
      method: "PUT",
      headers: { Authorization: `Bearer ${token}`, ...headers },
      body,
      duplex: "half",
    }).then(async (response) => ({ status: response.status, ...(await response.json()) }));
  if (roster) {
    await sendRoster(world.origin, host.code, host.token, roster);
    await world.until(() => host.playback);
  }
  return { world, host, arrive, watch, put, room: world.roomOf(host) };
}

test("the host steps, plays, pauses, skips and starts again, and nobody else can", async () => {
  const { world, host, watch, arrive, room } = await openBrawl(SMALL_ROSTER);
  const viewer = await watch();
  const orders = [["play", { playing: true }], ["step"], ["speed", { speed: 4 }], ["skip"], ["restart"]];
  for (const order of orders) viewer.link.send(...order);
  for (const speed of [3, NaN, "4"]) host.link.send("speed", { speed });
  await world.advance(1000);
  expect([viewer.refusals, host.refusals]).toEqual([
    Array(5).fill("not-seated"),
    Array(3).fill("bad-message"),
  ]);
  expect(room.state.toJSON()).toMatchObject({ round: 1, fights: 0, playing: false, speed: 1 });

  host.link.send("step");
  await world.advance(8000);
  expect(viewer.playback.fightCount.value).toBe(1);
  host.link.send("speed", { speed: 4 });
  host.link.send("play", { playing: true });
  await world.until(() => room.state.fights === 3);
  host.link.send("play", { playing: false });
  await world.advance(4000);
  expect([viewer.playback.fightCount.value, viewer.playback.isOver.value, viewer.feed.speed.value]).toEqual([
    3,
    false,
    4,
  ]);

  host.link.send("skip");
  await world.until(() => viewer.playback.isOver.value);
  expect(viewer.playback.brawl.standings()).toEqual(room.brawl.standings());
  host.link.send("restart");
  await world.until(() => viewer.playback.seed === 8);
  expect(viewer.playback.fightCount.value).toBe(0);

  host.unload();
  expect(viewer.feed.host.value).toBe("present");
  await world.advance(SEAT_GRACE_MS / 2);
  expect(viewer.feed.host.value).toBe("away");
  await world.advance(SEAT_GRACE_MS / 2 + 1000);
  expect(viewer.feed.host.value).toBe("gone");
  expect(await world.post(`/api/rooms/${host.code}/join`)).toMatchObject({ error: "full" });
  const back = await arrive({ kind: "join", code: host.code }, { token: host.token });
  back.link.send("step");
  await world.until(() => viewer.playback.fightCount.value === 1);
  expect(viewer.feed.host.value).toBe("present");
});

test("100,000 lives cost a socket a trickle, and a late or a reconnected viewer sees what the others do", async () => {
  const { world, host, watch, room } = await openBrawl(LARGEST_ROSTER);
  const relay = await world.relay();
  const dropped = await watch({ via: relay });
  await world.until(() => dropped.playback);
  const before = relay.bytes.down;
  host.link.send("speed", { speed: 1000 });
  host.link.send("play", { playing: true });
  await world.advance(5000);
  expect(dropped.playback.fightCount.value).toBeGreaterThan(1000);
  expect(relay.bytes.down - before).toBeLessThan(2000);

  relay.cut();
  await world.until(() => dropped.sockets === 2);
  const late = await watch();
  host.link.send("play", { playing: false });
  const viewers = [host, dropped, late];
  await world.until(
    () =>
      !room.state.playing &&
      viewers.every(({ playback }) => playback?.fightCount.value === room.brawl.fought),
  );
  expect([dropped.losers, late.losers]).toEqual([host.losers, host.losers]);
  expect(viewers.map(({ playback }) => playback.brawl.winner)).toEqual(Array(3).fill(undefined));

  host.link.send("skip");
  await world.until(() => room.state.fights > 10_000);
  expect(room.brawl.winner).toBeUndefined();
  await world.until(() => viewers.every(({ playback }) => playback.isOver.value));
  expect(viewers.map(({ playback }) => [playback.fightCount.value, playback.brawl.winner.index])).toEqual(
    Array(3).fill([room.brawl.fought, room.brawl.winner.index]),
  );
});

test("brawls that skip at the same time share the fights of a step, and one that is left alone has them all", async () => {
  const { world, host, arrive, put, room } = await openBrawl(LARGEST_ROSTER);
  const other = await arrive({ kind: "brawl" });
  await put(LARGEST_ROSTER, other);
  const steps = [];
  const fightUntil = room.brawl.fightUntil.bind(room.brawl);
  room.brawl.fightUntil = (count) => {
    steps.push(count - room.brawl.fought);
    fightUntil(count);
  };
  other.link.send("skip");
  await world.until(() => world.roomOf(other).state.fights > 0);
  host.link.send("skip");
  await world.until(() => !room.brawl.next);
  expect([...new Set(steps)]).toEqual([5000, 10_000]);
});

test("only the host sends a roster, within its own limits, and a refused one changes nothing", async () => {
  const { world, host, watch, put, room } = await openBrawl();
  const viewer = await watch();
  host.link.send("play", { playing: true });
  await world.until(() => host.refusals.includes("not-now"));
  const largest = LARGEST_ROSTER.padEnd(ROSTER_LIMITS.bytes);
  expect(await put(largest, { headers: { "Content-Type": "application/json" } })).toMatchObject({
    status: 200,
    roster: 1,
  });
  await world.until(() => viewer.playback?.fighters.length === 1000);

  const raid = await world.post("/api/raids");
  const answers = [
    await put(SMALL_ROSTER, { token: viewer.token }),
    await put(SMALL_ROSTER, { token: "" }),
    await put(SMALL_ROSTER, { code: raid.code }),
    await put(`${largest} `),
    await put(new Blob([largest, " "]).stream()),
    await put(undefined),
    await put(`${SMALL_ROSTER}Voleur 1 1 Bob`),
    await world.post(`/api/brawls/${host.code}/roster`, "x".repeat(3000)),
    await world.post("/api/brawls", seatRequest({ name: "x".repeat(3000) })),
  ];
  expect(answers.map(({ status, error }) => `${status} ${error}`)).toEqual([
    ...["403 not-host", "403 not-host", "404 no-such-room", "413 too-large", "413 too-large"],
    ...["400 bad-roster", "400 bad-roster", "413 too-large", "413 too-large"],
  ]);
  expect(answers[6].detail).toMatch(/^line 4: error: A thief needs a skill/);
  expect(room.state.roster).toBe(1);

  await put(Buffer.from(SMALL_ROSTER, "latin1"));
  await world.until(() => viewer.playback?.fighters[1].name === "Arsène Lupin");
  for (let count = 0; count < ROSTER_RATE_LIMITS.sent.count; count++) await put(SMALL_ROSTER);
  expect((await put(SMALL_ROSTER)).error).toBe("too-fast");
});
