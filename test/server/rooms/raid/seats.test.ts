import { matchMaker } from "@colyseus/core";
import { describe, expect, test } from "vitest";
import { ARRIVAL_TIMEOUT_MS } from "../../../../server/rooms/common/ticket.ts";
import { EMPTY_PRIVATE_ROOM_MS } from "../../../../shared/protocol/limits.ts";
import { RIGHT, runIntent } from "../../../support/raid.ts";
import { startTestServer } from "../../../support/test-server.ts";

const names = (player) => player.frame.heroes.map(({ name }) => name);
const roomInfo = (player) => player.room.state.room.toJSON();

describe("getting in", () => {
  test("twenty players who tap together fill raids of eight, and overfill none", async () => {
    const world = await startTestServer();
    const players = Array.from({ length: 20 }, () => world.arrive({ kind: "quick" }));
    await world.until(() => players.every((player) => player.hero));
    const codes = players.map(({ code }) => code);
    expect([...new Set(codes)].map((code) => codes.filter((other) => other === code).length).sort()).toEqual([
      4, 8, 8,
    ]);
  });

  test("quick play drops into a fight, but never into a private raid or a finished one", async () => {
    const world = await startTestServer();
    const [host, first] = [await world.host(), await world.quick()];
    expect(first.code).not.toBe(host.code);
    world.heroOf(first).y = 3000;
    await world.until(() => first.frame.stage === "fighting");
    expect((await world.quick()).code).toBe(first.code);
    world.raidOf(first).boss.fighter.die();
    await world.until(() => first.frame.stage === "won");
    expect([host.code, first.code]).not.toContain((await world.quick()).code);
  });

  test("quick play gives a player their own seat back, and a stranger no abandoned fight", async () => {
    const world = await startTestServer();
    const first = await world.quick();
    world.heroOf(first).y = 3000;
    await world.until(() => first.frame.stage === "fighting");
    first.unload();
    await world.advance(3000);
    expect((await world.quick()).code).not.toBe(first.code);
    expect((await world.quick({ token: first.token })).code).toBe(first.code);
  });

  test("a code works as people type it, and both players see each other", async () => {
    const world = await startTestServer();
    const host = await world.host({ name: "Ayla" });
    const friend = await world.join(` ${host.code.toLowerCase()} `, { name: "أميرة 🧊" });
    await world.advance(200);
    expect([names(host), names(friend)]).toEqual(Array(2).fill(["Ayla", "أميرة 🧊"]));
  });

  test("a full public raid takes spectators, and reads differently from one that does not exist", async () => {
    const world = await startTestServer();
    const { code } = await world.quick();
    for (let count = 1; count < 8; count++) await world.join(code);
    expect((await world.join(code)).failure).toBe("full");
    expect((await world.join("ZZZZZ")).failure).toBe("no-such-room");
    expect((await world.watch(code)).frame.heroes).toHaveLength(8);
  });

  test("a seat that nobody comes to take is freed, and its room closes", async () => {
    const world = await startTestServer();
    expect((await world.post("/api/raids")).status).toBe(200);
    await world.advance(ARRIVAL_TIMEOUT_MS + 1500);
    expect(await matchMaker.query()).toEqual([]);
  });

  test("an open raid closes with its last player; a private one waits for its host to come back", async () => {
    const world = await startTestServer({ stepMs: 30 });
    const [stranger, host] = [await world.quick(), await world.host()];
    await world.advance(500);
    stranger.link.leave();
    host.link.leave();
    await world.advance(EMPTY_PRIVATE_ROOM_MS - 5000);
    expect((await matchMaker.query()).map(({ roomId }) => roomId)).toEqual([host.code, host.room.roomId]);
    await world.advance(10_000);
    expect(await matchMaker.query()).toEqual([]);
  });

  test("invitations carry PUBLIC_URL", async () => {
    const world = await startTestServer({ publicUrl: "https://yeti.example.org" });
    expect((await world.host()).grant.origin).toBe("https://yeti.example.org");
  });
});

describe("the host", () => {
  async function party() {
    const world = await startTestServer();
    const host = await world.host({ name: "Host" });
    return { world, host, friend: await world.join(host.code, { name: "Friend" }) };
  }

  test("sets the difficulty, adds bots and starts the fight", async () => {
    const { world, host, friend } = await party();
    host.send("difficulty", { difficulty: "nightmare" });
    for (const type of ["addBot", "addBot", "removeBot", "start"]) {
      host.send(type);
      await world.advance(100);
    }
    expect(friend.frame).toMatchObject({ stage: "fighting", difficulty: "nightmare" });
    expect(friend.frame.heroes.map(({ bot }) => bot)).toEqual([false, false, true]);
    host.send("addBot");
    await world.until(() => host.refusals.length > 0);
    expect(host.refusals).toEqual(["not-now"]);
  });

  test("is the only one who can, and an open raid has none", async () => {
    const { world, host, friend } = await party();
    const stranger = await world.quick();
    const before = roomInfo(host);
    const orders = { difficulty: { difficulty: "hard" }, addBot: {}, removeBot: {}, start: {} };
    const powers = { lock: { locked: true }, hideCode: { hidden: true }, remove: { seat: 0 } };
    for (const player of [friend, stranger]) {
      for (const [type, payload] of Object.entries({ ...orders, ...powers })) player.send(type, payload);
    }
    await world.advance(300);
    expect([friend.refusals, stranger.refusals]).toEqual(Array(2).fill(Array(7).fill("not-host")));
    expect([roomInfo(host), host.frame.stage, names(host)]).toEqual([before, "sleeping", ["Host", "Friend"]]);
  });

  test("lends the role on leaving, and has it again on returning", async () => {
    const { world, host, friend } = await party();
    host.link.leave();
    await world.until(() => roomInfo(friend).hostSeat === friend.seat);
    const back = await world.join(host.code, { token: host.token });
    expect([back.seat, roomInfo(back).hostSeat]).toEqual([host.seat, host.seat]);
  });

  test("locks the raid against newcomers, but not against a reload or a spectator", async () => {
    const { world, host, friend } = await party();
    host.send("lock", { locked: true });
    await world.until(() => roomInfo(friend).locked);
    friend.unload();
    expect((await world.join(host.code)).failure).toBe("locked");
    expect((await world.join(host.code, { token: friend.token })).seat).toBe(friend.seat);
    expect((await world.watch(host.code)).status).toBe("playing");
  });

  test("can return to a raid that they locked, however long they were gone", async () => {
    const { world, host, friend } = await party();
    host.send("lock", { locked: true });
    await world.until(() => roomInfo(friend).locked);
    host.link.leave();
    await world.until(() => roomInfo(friend).hostSeat === friend.seat);
    expect((await world.join(host.code, { token: host.token })).seat).toBe(host.seat);
  });

  test("is not displaced by somebody who asked earlier but sat down later", async () => {
    const world = await startTestServer();
    const first = await world.host();
    const slow = world.arrive(
      { kind: "join", code: first.code },
      { via: await world.relay({ roundTripMs: 1500 }) },
    );
    await world.until(() => world.roomOf(first).seats.all.length === 2);
    const fast = await world.join(first.code);
    first.link.leave();
    await world.until(() => slow.hero);
    expect(roomInfo(slow).hostSeat).toBe(fast.seat);
  });

  test("removes a player, who is told and stays out", async () => {
    const { world, host, friend } = await party();
    host.send("remove", { seat: friend.seat });
    await world.until(() => friend.failure && names(host).length === 1);
    expect(friend.failure).toBe("removed");
    expect((await world.join(host.code, { token: friend.token })).failure).toBe("removed");
  });

  test("keeps the code, the party and the host's role through a rematch", async () => {
    const { world, host, friend } = await party();
    host.send("start");
    await world.until(() => host.frame.stage === "fighting");
    host.intent = runIntent(RIGHT);
    await world.advance(1000);
    world.raidOf(host).boss.fighter.die();
    await world.until(() => host.frame.stage === "won");
    host.intent = { ...host.intent, throttle: 0 };
    await world.until(() => world.heroOf(host).intent.throttle === 0);
    for (const player of [host, friend]) player.send("again");
    await world.until(() => host.frame.round === 1);
    await world.advance(300);
    expect([host.frame.stage, names(host), roomInfo(host).hostSeat]).toEqual([
      "sleeping",
      ["Host", "Friend"],
      0,
    ]);
    expect([host.hero.x, host.sockets]).toEqual([0, 1]);
    expect((await world.join(host.code)).seat).toBe(2);
  });
});

describe("talking", () => {
  test("a signal reaches everyone, a few at a time", async () => {
    const world = await startTestServer();
    const host = await world.host();
    const spectator = await world.watch(host.code);
    for (let count = 0; count < 5; count++) host.send("signal", { signal: "help" });
    await world.advance(100);
    expect(spectator.messages).toEqual(Array(3).fill(["signal", { seat: 0, signal: "help" }]));
    expect(host.refusals).toEqual(["too-fast", "too-fast"]);
  });
});
