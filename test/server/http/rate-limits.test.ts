import { once } from "node:events";
import { getMessageBytes, matchMaker, Protocol, ProtocolModifier } from "@colyseus/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { randomId } from "../../../client/net/api.ts";
import { GuardedSocket } from "../../../server/library-patches/guarded-socket.ts";
import * as limits from "../../../shared/protocol/limits.ts";
import { SOCKET_CLOSE_CODES } from "../../../shared/protocol/refusals.ts";
import { callProfileApi, newGuest } from "../../support/guests.ts";
import { SMALL_ROSTER } from "../../support/rosters.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";
import { roomAt } from "../../support/rooms.ts";

const ELSEWHERE = { "X-Forwarded-For": "192.0.2.1" };
/** A tenth of each limit on an address is quicker to reach. */
const tenth = (count) => count / 10;
const start = (options = {}) =>
  startTestServer({
    trustedProxies: ["loopback"],
    playersPerAddress: tenth(limits.PLAYERS_PER_ADDRESS),
    ...options,
  });

async function times(count, act) {
  const answers = [];
  for (let index = 0; index < count; index++) answers.push(await act(index));
  return answers;
}
const errorsOf = (answers) => [...new Set(answers.map(({ error }) => error))];

/** Resolves to the socket, or to the status that refused it. */
function openSocket(world, { processId, roomId, sessionId }, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${world.port}/${processId}/${roomId}?sessionId=${sessionId}`, {
    headers,
  });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.once("message", (first) => resolve(Object.assign(socket, { first })));
    socket.on("error", ({ message }) => resolve(Number(message.split(" ").at(-1))));
  });
}

describe("new profiles", () => {
  const { seconds } = limits.NEW_GUESTS_PER_ADDRESS;
  const count = tenth(limits.NEW_GUESTS_PER_ADDRESS.count);
  const fill = (world, many) =>
    times(many, () => callProfileApi(world.origin, newGuest(), "/change", { changes: {} }));

  test("every way to one is refused past the limit, and nobody else is", async () => {
    const world = await start();
    const regular = newGuest();
    await world.post(
      "/api/profile/change",
      seatRequest({ token: regular.token, visit: undefined, changes: {} }),
      ELSEWHERE,
    );
    const { code } = await world.post("/api/raids", seatRequest(), ELSEWHERE);
    expect(errorsOf(await fill(world, count))).toEqual([undefined]);

    const saves = {
      change: { changes: {} },
      buy: { glow: "none" },
      machine: { machine: 1 },
      transfer: {},
      delete: {},
      claim: { code: "B" },
    };
    saves.buy.glow = (await callProfileApi(world.origin, regular)).look.glow;
    for (const [route, fields] of Object.entries(saves))
      expect((await callProfileApi(world.origin, newGuest(), `/${route}`, fields)).error, route).toBe(
        "too-many-profiles",
      );
    for (const route of ["raids", "raids/quick", "duels/queue", "brawls", "wilds", `rooms/${code}/join`])
      expect((await world.post(`/api/${route}`)).error, route).toBe("too-many-profiles");
    expect((await world.post("/api/duels", seatRequest({ opponent: "easy" }))).error).toBe(
      "too-many-profiles",
    );

    const welcome = [
      await callProfileApi(world.origin, newGuest()),
      await world.post(`/api/rooms/${code}/watch`),
      await world.post("/api/raids", seatRequest({ token: regular.token })),
      await world.post("/api/raids", seatRequest(), ELSEWHERE),
    ];
    expect(errorsOf(welcome)).toEqual([undefined]);
    vi.setSystemTime(Date.now() + seconds * 1000);
    expect(errorsOf(await fill(world, 1))).toEqual([undefined]);
  });

  test("a newcomer who was let in is paid, though the limit was reached during the fight", async () => {
    const world = await start({ raid: { tuning: { bossHealth: 1, bossStrength: 1 } }, stepMs: 30 });
    const player = await world.host();
    expect((await fill(world, count)).at(-1).error).toBe("too-many-profiles");
    player.send("start");
    await world.until(() => world.raidOf(player).stage === "fighting");
    Object.assign(world.heroOf(player), { x: world.raidOf(player).boss.x, y: world.raidOf(player).boss.y });
    player.intent = { heading: 0, throttle: 0, buttons: 1 };
    await world.until(() => player.reward, 60_000);
    expect((await callProfileApi(world.origin, player)).gold).toBe(player.reward.gold);
    expect(player.reward.gold).toBeGreaterThan(0);
  });
});

describe("rooms and joins", () => {
  test("a guest may have only so many rooms, still has the way back to their valley, and more once they close", async () => {
    const world = await start({ stepMs: 250 });
    const body = seatRequest();
    const valley = await world.post("/api/wilds", body);
    const all = await Promise.all(
      Array.from({ length: limits.MAX_OPEN_ROOMS.perGuest + 3 }, () => world.post("/api/raids", body)),
    );
    expect(all.filter(({ error }) => error === "too-many-rooms")).toHaveLength(4);
    expect((await world.post("/api/wilds", body)).code).toBe(valley.code);
    expect((await world.post("/api/raids")).status).toBe(200);
    await world.until(() => matchMaker.stats.local.roomCount === 0, limits.EMPTY_PRIVATE_ROOM_MS);
    expect((await world.post("/api/raids", body)).status).toBe(200);
  });

  test("so may an address, on every route that opens one", async () => {
    const world = await start();
    const opened = await times(tenth(limits.MAX_OPEN_ROOMS.perAddress), () => world.post("/api/brawls"));
    expect(errorsOf(opened)).toEqual([undefined]);
    for (const route of ["raids", "raids/quick", "raids/screen", "brawls", "wilds"])
      expect((await world.post(`/api/${route}`)).error, route).toBe("too-many-rooms");
    expect((await world.post("/api/duels", seatRequest({ opponent: "easy" }))).error).toBe("too-many-rooms");
    expect(matchMaker.stats.local.roomCount).toBe(tenth(limits.MAX_OPEN_ROOMS.perAddress));
    expect((await world.post("/api/brawls", seatRequest(), ELSEWHERE)).status).toBe(200);
  });

  test("joins are limited by guest and by address, but the way back to a seat only by guest", async () => {
    const world = await start();
    const own = seatRequest();
    const { code } = await world.post("/api/raids", own, ELSEWHERE);
    const [eager, other] = [seatRequest(), seatRequest()];
    const ask = (body, count) => times(count, () => world.post("/api/raids/quick", body));
    expect(errorsOf(await ask(eager, limits.JOINS_PER_GUEST.count))).toEqual([undefined]);
    expect(await ask(eager, 1)).toMatchObject([{ error: "too-fast", detail: "Try again in 10 s." }]);
    const left = tenth(limits.JOINS_PER_ADDRESS.count) - limits.JOINS_PER_GUEST.count;
    expect(errorsOf(await ask(other, left))).toEqual([undefined]);
    expect((await world.post(`/api/rooms/${code}/join`)).error).toBe("too-fast");
    expect((await world.post(`/api/rooms/${code}/join`, { ...own, resume: true })).seat).toBe(0);
    vi.setSystemTime(Date.now() + limits.JOINS_PER_ADDRESS.seconds * 1000);
    expect((await world.post(`/api/rooms/${code}/join`)).seat).toBe(1);
  });
});

describe("guessing", () => {
  const roster = (world, code, method, token = randomId()) =>
    fetch(`${world.origin}/api/brawls/${code}/roster`, {
      ...{ method, headers: { Authorization: `Bearer ${token}` } },
      body: method === "PUT" ? SMALL_ROSTER : undefined,
    }).then((response) => response.json());
  const waysToAsk = (world) => [
    (code) => world.post(`/api/rooms/${code}/join`),
    (code) => world.post(`/api/rooms/${code}/watch`),
    (code) => world.post(`/api/rooms/${code}/join`, seatRequest({ resume: true })),
    (code) => roster(world, code, "GET"),
    (code) => roster(world, code, "PUT"),
  ];

  test("past its wrong codes an address cannot tell rooms apart, and those in one still come back", async () => {
    const world = await start();
    const [host, viewer, faraway] = [seatRequest(), seatRequest(), seatRequest()];
    const own = await world.post("/api/brawls", host);
    await world.post(`/api/rooms/${own.watchKey}/watch`, viewer);
    const secret = await world.post("/api/brawls", faraway, ELSEWHERE);
    // As another process would: the room hears of this guest, and this process's join limits do not.
    const stranger = newGuest();
    const raid = await world.post("/api/raids/quick", seatRequest(), ELSEWHERE);
    matchMaker.getLocalRoomById(raid.code).admit({ role: "player", guestId: stranger.id, visit: "v" });

    const ways = waysToAsk(world);
    const wrong = await times(tenth(limits.ROOM_GUESSES_PER_ADDRESS.count), (index) =>
      ways[index < 1 ? 4 : index % 4](index % 3 ? "BBBBB" : "BBBBBBBBBBBB"),
    );
    expect(errorsOf(wrong)).toEqual(["no-such-room"]);
    // So that the limits on calls, which are shorter, start again.
    vi.setSystemTime(Date.now() + 60_000);
    for (const ask of ways)
      for (const code of ["BBBBB", secret.code, secret.watchKey])
        expect((await ask(code)).error).toBe("too-many-guesses");
    for (const code of ["BBBBB", secret.code])
      expect((await world.post(`/api/rooms/${code}/leave`)).status).toBe(200);

    vi.setSystemTime(Date.now() + 60_000);
    const back = [
      await world.post(`/api/rooms/${own.code}/join`, { ...host, resume: true }),
      await world.post(`/api/rooms/${own.watchKey}/watch`, viewer),
      await world.post(`/api/rooms/${raid.code}/join`, seatRequest({ token: stranger.token, resume: true })),
      await roster(world, own.code, "PUT", host.token),
      await roster(world, own.watchKey, "GET"),
      await world.post(`/api/rooms/${raid.code}/join`, seatRequest(), ELSEWHERE),
    ];
    expect(errorsOf(back)).toEqual([undefined]);
    vi.setSystemTime(Date.now() + limits.ROOM_GUESSES_PER_ADDRESS.seconds * 1000);
    expect((await ways[1](secret.code)).status).toBe(200);
  });

  test("a socket with no reservation gets one answer, whether or not its room exists", async () => {
    const world = await start();
    const { reservation, watchKey } = await world.post("/api/raids");
    const answers = new Set();
    for (const roomId of [reservation.roomId, watchKey, "BBBBB"])
      for (const sessionId of ["nobody", "__proto__", "constructor"])
        answers.add(String((await openSocket(world, { ...reservation, roomId, sessionId })).first));
    expect([...answers]).toEqual([expect.stringContaining("seat reservation expired")]);
  });
});

describe("sockets", () => {
  async function spectator(world, code, headers?) {
    return openSocket(world, (await world.post(`/api/rooms/${code}/watch`)).reservation, headers);
  }

  test("an address may hold only so many, and gets one back as it closes", async () => {
    const world = await start();
    const { code } = await world.post("/api/raids");
    const sockets = await times(tenth(limits.SOCKETS_PER_ADDRESS.open), () => spectator(world, code));
    expect(await spectator(world, code)).toBe(429);
    expect(await spectator(world, code, ELSEWHERE)).toBeInstanceOf(WebSocket);
    sockets[0].terminate();
    await world.advance(30);
    expect(await spectator(world, code)).toBeInstanceOf(WebSocket);
  });

  test("and may try for only so many", async () => {
    const world = await start({ stepMs: 100 });
    const attempt = () => openSocket(world, { processId: "p", roomId: "BBBBB", sessionId: "s" });
    expect(await times(tenth(limits.SOCKETS_PER_ADDRESS.attempts.burst), attempt)).not.toContain(429);
    expect(await attempt()).toBe(429);
    await world.advance(300);
    expect(await attempt()).not.toBe(429);
  });

  test("a flood of control frames is a flood", async () => {
    const world = await start();
    const socket = await spectator(world, (await world.post("/api/raids")).code);
    for (let count = 0; count <= limits.SOCKET_RATE_LIMITS.frames.burst; count++) socket.pong();
    expect((await once(socket, "close"))[0]).toBe(SOCKET_CLOSE_CODES.flood);
  });

  test("one that never answers the greeting is dropped, and so is one that does not read", async () => {
    const world = await start({ stepMs: 100 });
    const { code } = await world.post("/api/brawls");
    const [mute, deaf] = [await spectator(world, code), await spectator(world, code)];
    deaf.send(Uint8Array.of(Protocol.JOIN_ROOM));
    expect(await world.until(() => mute.readyState === WebSocket.CLOSED, 60_000)).toBeGreaterThan(
      limits.HANDSHAKE_TIMEOUT_MS,
    );
    expect(deaf.readyState).toBe(WebSocket.OPEN);
    const [{ ref }] = roomAt(code).clients;
    expect(ref).toBeInstanceOf(GuardedSocket);
    Object.defineProperty(ref, "bufferedAmount", { value: limits.MAX_UNSENT_BYTES + 1 });
    await world.until(() => deaf.readyState === WebSocket.CLOSED);
  });

  test("a stamped input where no stamps were asked for is read as any other", async () => {
    const world = await start();
    const { reservation } = await world.post("/api/wilds");
    const socket = await openSocket(world, reservation);
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    socket.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED, 1, 0xff, 0xff));
    await world.until(() => roomAt(reservation.roomId).clients[0]?.ref.inputs.ackSeq === 1);
    expect(socket.readyState).toBe(WebSocket.OPEN);
  });

  test("the queue answers a message whose type cannot be made a text", async () => {
    const world = await start();
    const socket = await openSocket(world, (await world.post("/api/duels/queue")).reservation);
    const answers = [];
    socket.on("message", (frame) => answers.push(String(frame)));
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, "*", { toString: 1, valueOf: 1 }));
    await world.until(() => answers.join().includes("bad-message"));
  });

  test("a small message that would unfold into billions of items is never decoded", async () => {
    const world = await start();
    const socket = await spectator(world, (await world.post("/api/raids")).code);
    const [define, refer] = [0x69, 0x70].map((kind) => (id) => [0xd6, kind, 0, 0, 0, id]);
    let list = [...define(0), 0x91, 1];
    for (let id = 1; id < 24; id++) list = [...define(id), 0x92, ...list, ...refer(id - 1)];
    // As the text of an error, each level doubles it.
    socket.send(Uint8Array.from([Protocol.ROOM_DATA, 0xa1, 0x78, 0xd4, 0x65, 0, 0x92, 0xa0, ...list]));
    socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
    expect((await once(socket, "close"))[0]).toBe(SOCKET_CLOSE_CODES["bad-frame"]);
  });
});
