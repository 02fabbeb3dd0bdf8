import { describe, expect, test } from "vitest";
import { MAX_SPECTATORS, SOCKET_RATE_LIMITS } from "../../../../shared/protocol/limits.ts";
import { CHEER_BATCH_MS } from "../../../../shared/protocol/live.ts";
import {
  AUDIENCE_MESSAGES,
  DUEL_MESSAGES,
  RAID_MESSAGES,
  ROOM_MESSAGES,
} from "../../../../shared/protocol/messages.ts";
import { ALL_BUTTONS } from "../../../../shared/raid/hero-movement.ts";
import { snapshotOfRaid } from "../../../../shared/view/raid-snapshot.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { RIGHT, runIntent } from "../../../support/raid.ts";
import { startTestServer } from "../../../support/test-server.ts";
import { MODERATION_MESSAGES } from "../../../../shared/protocol/party.ts";

const roomInfo = (player) => player.room.state.room.toJSON();
const heard = (player, type) => player.messages.filter(([sent]) => sent === type).map(([, body]) => body);

/** What a host or a player would send. The other types carry nothing. */
const PAYLOADS = {
  signal: { signal: "help" },
  away: { away: true },
  lock: { locked: true },
  hideCode: { hidden: true },
  remove: { seat: 0 },
  readmit: { seat: 0 },
  difficulty: { difficulty: "hard" },
  format: { format: "doubles" },
  ready: { ready: true },
  callWeather: { weather: "rain" },
  cheer: { cheer: "clap" },
  music: { playing: false },
};

/** Sends every type that the room knows, and expects all but the audience's own to be refused. */
async function sendEverything(world, spectator, gameMessages, payloads = {}) {
  const playersOnly = Object.keys({ ...ROOM_MESSAGES, ...gameMessages, ...MODERATION_MESSAGES }).filter(
    // The one is the audience's own, and the other only a public raid's.
    (type) => type !== "vote" && type !== "voteOut",
  );
  for (const type of [...Object.keys(AUDIENCE_MESSAGES), ...playersOnly])
    spectator.send(type, payloads[type] ?? PAYLOADS[type]);
  await world.until(() => spectator.refusals.length >= playersOnly.length);
  expect(heard(spectator, "refused")).toEqual(playersOnly.map((type) => ({ type, reason: "not-seated" })));
}

describe("getting in", () => {
  test("one who comes mid-fight holds the players' state, from the first patch on", async () => {
    const world = await startTestServer({ stepMs: 11 });
    const host = await world.host();
    for (const type of ["addBot", "addBot", "start"]) host.send(type);
    const seen = new Map();
    const byTick = ({ raid }) => [raid.tick, raid.toJSON()] as const;
    host.room.onStateChange((state) => seen.set(...byTick(state)));
    await world.until(() => host.frame.telegraphs.length > 0 && host.frame.creatures.length > 0, 60_000);

    const spectator = world.arrive({ kind: "watch", code: host.code });
    await world.until(() => spectator.room);
    const watched = [byTick(spectator.room.state)];
    spectator.room.onStateChange((state) => watched.push(byTick(state)));
    await world.until(() => watched.length > 30 && seen.has(watched.at(-1)[0]));
    expect(watched[0][1].stage).toBe("fighting");
    for (const [tick, state] of watched) expect(state).toEqual(seen.get(tick));
  });

  test("a watch key shows the raid, never its code, and opens no seat", async () => {
    const world = await startTestServer();
    const host = await world.host();
    const { watchKey } = host.grant;
    const spectator = await world.watch(watchKey);
    expect(spectator.frame.heroes.map(({ name }) => name)).toEqual(["Ayla"]);
    const { grant, room } = spectator;
    expect(JSON.stringify([grant, room.state, room.connection.url, room.reconnectionToken])).not.toContain(
      host.code,
    );
    expect((await world.join(watchKey)).failure).toBe("no-such-room");
  });

  test("past the cap, one is refused and a player is not", async () => {
    const world = await startTestServer({ stepMs: 30 });
    const { code } = await world.host();
    for (let count = 0; count < MAX_SPECTATORS; count++) await world.post(`/api/rooms/${code}/watch`);
    expect((await world.watch(code)).failure).toBe("audience-full");
    expect((await world.join(code)).status).toBe("playing");
  });

  test("a TV opens a private raid without a seat, and the first phone hosts it", async () => {
    const world = await startTestServer();
    const { code, seat, reservation } = await world.post("/api/raids/screen");
    expect([seat, reservation.name]).toEqual([undefined, "raid"]);
    const screen = await world.watch(code);
    const phone = await world.join(code);
    await world.until(() => screen.frame.heroes.length === 1);
    expect(roomInfo(screen)).toMatchObject({ private: true, hostSeat: phone.seat, spectators: 1 });
  });
});

describe("nothing that they send, nor their leaving, changes", () => {
  test.each(["sleeping", "won"])("a raid that is %s", async (stage) => {
    const world = await startTestServer();
    const host = await world.host();
    host.send("addBot");
    if (stage === "won") {
      host.send("start");
      await world.until(() => host.frame.stage === "fighting");
      world.raidOf(host).boss.fighter.die();
    }
    await world.advance(6000);
    const spectator = await world.watch(host.code);
    const match = () => ({
      ...snapshotOfRaid(world.raidOf(host)),
      tick: 0,
      room: { ...roomInfo(host), spectators: 0 },
    });
    const before = match();

    Object.assign(spectator.room.input().data, runIntent(RIGHT), { buttons: ALL_BUTTONS });
    await sendEverything(world, spectator, RAID_MESSAGES);
    await world.advance(600);
    expect(roomInfo(host).spectators).toBe(1);
    spectator.link.leave();
    await world.until(() => roomInfo(host).spectators === 0);
    expect(before.stage).toBe(stage);
    expect(match()).toEqual(before);
  });

  test("a duel", async () => {
    const world = await startTestServer();
    const duels = duelHelpers(world);
    const [host] = await duels.challenge();
    const spectator = await duels.enter({ kind: "watch", code: host.code });
    expect({ ...spectator.view, battle: spectator.room.state.view }).toMatchObject({
      duel: host.duel,
      log: host.view.log,
      battle: host.room.state.view,
    });
    const before = JSON.stringify(duels.duelOf(host));

    await sendEverything(world, spectator, DUEL_MESSAGES, { choose: host.option() });
    spectator.link.leave();
    await world.until(() => roomInfo(host).spectators === 0);
    expect(JSON.stringify(duels.duelOf(host))).toBe(before);
  });
});

describe("cheers", () => {
  test("are limited for each spectator, and reach the players summed", async () => {
    const world = await startTestServer();
    const host = await world.host();
    const fans = [await world.watch(host.code), await world.watch(host.grant.watchKey)];
    const { burst, perSecond } = SOCKET_RATE_LIMITS.cheers;
    for (const fan of fans) for (let count = 0; count <= burst; count++) fan.send("cheer", { cheer: "fire" });
    await world.advance(1000 / perSecond);
    expect(heard(host, "cheers")).toEqual([{ fire: 2 * burst }]);
    expect(fans[0].refusals).toEqual(["too-fast"]);

    fans[0].send("cheer", { cheer: "heart" });
    fans[1].send("cheer", { cheer: "<b>" });
    host.send("cheer", { cheer: "clap" });
    await world.advance(2 * CHEER_BATCH_MS);
    expect(heard(fans[1], "cheers").slice(1)).toEqual([{ heart: 1 }]);
    expect([fans[1].refusals.at(-1), host.refusals]).toEqual(["bad-message", ["not-now"]]);
  });
});

describe("the music", () => {
  test("is a TV's for as long as it plays and is connected", async () => {
    const world = await startTestServer();
    const host = await world.host();
    const screen = await world.watch(host.code);
    for (const playing of [true, false, true]) {
      screen.send("music", { playing });
      await world.until(() => roomInfo(host).screenMusic === playing);
    }
    screen.unload();
    await world.until(() => roomInfo(host).spectators === 0);
    expect(roomInfo(host).screenMusic).toBe(false);
  });

  test("cannot be taken by a stranger", async () => {
    const world = await startTestServer();
    const [host, passerBy] = [await world.host(), await world.quick()];
    for (const code of [host.grant.watchKey, passerBy.code]) {
      const stranger = await world.watch(code);
      stranger.send("music", { playing: true });
      await world.advance(200);
      expect([stranger.refusals, roomInfo(stranger).screenMusic]).toEqual([["not-now"], false]);
    }
  });
});

describe("the live list", () => {
  async function liveList(world) {
    await world.advance(2100);
    return (await (await fetch(`${world.origin}/api/live`)).json()).matches;
  }

  test("has public raids by code and running public duels by watch key, and nothing private", async () => {
    const world = await startTestServer({ stepMs: 11 });
    const duels = duelHelpers(world);
    await world.host();
    await duels.challenge();
    await duels.table("anyone");
    const raider = await world.quick({ name: "Cole" });
    const [duellist] = await duels.pastLeads(await duels.ranked());
    await world.watch(raider.code);
    const side = { standing: 3, party: 3, rating: expect.any(Number) };
    expect(await liveList(world)).toMatchObject([
      {
        kind: "duel",
        code: duellist.grant.watchKey,
        ranked: true,
        turn: 1,
        players: [side, side],
        spectators: 0,
      },
      {
        kind: "raid",
        code: raider.code,
        stage: "sleeping",
        yetiPercent: 100,
        players: [{ name: "Cole" }],
        spectators: 1,
      },
    ]);

    world.heroOf(raider).y = 3000;
    await world.until(() => raider.frame.stage === "fighting");
    const { fighter } = world.raidOf(raider).boss;
    fighter.setHealth(Math.floor(fighter.getMaxHealth() / 2));
    expect((await liveList(world))[0]).toMatchObject({ kind: "raid", stage: "fighting", yetiPercent: 50 });
  });

  test("drops a raid whose players have gone, though it is still watched", async () => {
    const world = await startTestServer({ stepMs: 11 });
    const raider = await world.quick();
    await world.watch(raider.code);
    expect(await liveList(world)).toHaveLength(1);
    raider.link.leave();
    expect(await liveList(world)).toEqual([]);
  });
});
