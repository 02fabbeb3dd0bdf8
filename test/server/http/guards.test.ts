import { once } from "node:events";
import { connect } from "node:net";
import { matchMaker, Protocol, ProtocolModifier } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { INPUT_PAIR_OPCODE } from "../../../shared/protocol/input-pair.ts";
import { MAX_FRAME_BYTES, REQUESTS_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import { RAID_MESSAGES, ROOM_MESSAGES } from "../../../shared/protocol/messages.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { seatRequest, startTestServer } from "../../support/test-server.ts";
import { PARTY_MESSAGES } from "../../../shared/protocol/party.ts";

const STAMPED_INPUT = Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED;

async function expectToTickOn(world, player) {
  const { tick } = player.room.state.raid;
  await world.advance(1000);
  expect(player.room.state.raid.tick - tick).toBeGreaterThanOrEqual(28);
}

/** The status of a request written by hand, with headers that `fetch` would not send. */
async function statusOf(world, ...lines) {
  const socket = connect(world.port, "127.0.0.1");
  socket.write(`${lines.join("\r\n")}\r\n\r\n`);
  const [answer] = await world.settle(once(socket, "data"));
  socket.destroy();
  return Number(String(answer).split(" ")[1]);
}

describe("a fault in one room stays in it", () => {
  test("null, wrong types and unknown messages are each answered, and change nothing", async () => {
    const world = await startTestServer({ stepMs: 20 });
    const [host, neighbour] = [await world.host(), await world.quick()];
    const view = () => ({
      ...snapshotOfRaid(world.raidOf(host)),
      tick: 0,
      room: world.roomOf(host).state.room.toJSON(),
    });
    const before = view();
    const types = [
      // A vote is refused for its sender, before it is read.
      ...Object.keys({ ...ROOM_MESSAGES, ...PARTY_MESSAGES, ...RAID_MESSAGES }).filter(
        (type) => type !== "vote",
      ),
      "nope",
      "__proto__",
      "constructor",
      "*",
    ];
    const payloads = [
      null,
      1,
      "x",
      [],
      { extra: 1 },
      { name: 3, seat: NaN, locked: "yes", difficulty: "easy" },
    ];
    for (const type of types) {
      for (const payload of payloads) host.send(type, payload);
      await world.advance(3100);
    }
    expect(host.refusals).toHaveLength(types.length * payloads.length);
    expect(new Set(host.refusals)).toEqual(new Set(["bad-message", "too-fast"]));
    expect([view(), host.sockets]).toEqual([before, 1]);
    await expectToTickOn(world, neighbour);
  });

  test("a fault in a handler or in a tick is logged, and the other rooms tick on", async () => {
    const world = await startTestServer();
    const [host, neighbour] = [await world.host(), await world.quick()];
    const fail = () => {
      throw new Error("boom");
    };
    vi.spyOn(world.roomOf(host).router, "deliver").mockImplementationOnce(fail);
    vi.spyOn(world.roomOf(host).loop, "step").mockImplementationOnce(fail);
    host.send("start");
    await expectToTickOn(world, neighbour);
    await expectToTickOn(world, host);
    expect(
      world.faults
        .splice(0)
        .map(({ method }) => method)
        .sort(),
    ).toEqual(["onMessage", "step"]);
  });

  test.each([
    ["an empty frame", []],
    ["a message whose type claims four billion letters", [Protocol.ROOM_DATA, 0xdb, 255, 255, 255, 255]],
    ["an input cut off in its stamp", [STAMPED_INPUT, 0xcd, 1]],
    ["an input stamped NaN", [STAMPED_INPUT, 0xca, 0, 0, 0xc0, 0x7f, 0, 0]],
    ["an input stamped Infinity", [STAMPED_INPUT, 0xca, 0, 0, 0x80, 0x7f, 0, 0]],
    ["an input with an unknown field", [Protocol.ROOM_INPUT_RELIABLE, 0x87, 1]],
    [
      "an input that claims four billion parts",
      [Protocol.ROOM_INPUT_UNRELIABLE | ProtocolModifier.TIMED, 0xce, 255, 255, 255, 255],
    ],
    ["an empty pair of inputs", [INPUT_PAIR_OPCODE]],
    ["a pair whose first half overruns it", [INPUT_PAIR_OPCODE, 200, Protocol.ROOM_INPUT_RELIABLE]],
    [
      "a pair with a message in it",
      [INPUT_PAIR_OPCODE, 1, Protocol.ROOM_INPUT_RELIABLE, Protocol.LEAVE_ROOM],
    ],
    [
      "a pair within a pair",
      [
        INPUT_PAIR_OPCODE,
        1,
        Protocol.ROOM_INPUT_RELIABLE,
        INPUT_PAIR_OPCODE,
        1,
        Protocol.ROOM_INPUT_RELIABLE,
        Protocol.ROOM_INPUT_RELIABLE,
      ],
    ],
  ])("%s closes its socket with a reason", async (_what, bytes) => {
    const world = await startTestServer();
    const player = await world.quick();
    const neighbour = await world.quick();
    player.room.connection.send(Uint8Array.from(bytes));
    await expectToTickOn(world, neighbour);
    expect(player.failure).toBe("bad-frame");
  });

  test.each([
    ["an oversized message", Array(MAX_FRAME_BYTES).fill(0)],
    ["a list that claims four billion items", [0xdd, 255, 255, 255, 255]],
    ["a map that claims four billion keys", [0xdf, 255, 255, 255, 255]],
    ["a text that claims four billion letters", [0xdb, 255, 255, 255, 255]],
  ])("%s costs its sender the socket, but not the seat", async (_what, payload) => {
    const world = await startTestServer();
    const player = await world.quick();
    player.room.connection.send(Uint8Array.from([Protocol.ROOM_DATA, 0xa1, 0x78, ...payload]));
    await world.until(() => player.sockets === 2 && player.feed.own);
    expect(player.hero).toMatchObject({ seat: 0, name: "Ayla" });
  });
});

describe("the request guard", () => {
  test.each(["joinOrCreate/raid", "create/raid", "joinById/ZZZZZ", "reconnect/ZZZZZ"])(
    "Colyseus's own /matchmake/%s is not there",
    async (route) => {
      const world = await startTestServer();
      expect(await world.post(`/matchmake/${route}`, {})).toMatchObject({
        status: 404,
        error: "no-such-route",
      });
      expect(await matchMaker.query()).toEqual([]);
    },
  );

  test.each([
    ["a boss's health", seatRequest({ tuning: { bossHealth: 1 } }), 400, "bad-request"],
    ["a seed", seatRequest({ seed: 1 }), 400, "bad-request"],
    ["a short token", seatRequest({ token: "abc" }), 400, "bad-request"],
    ["a blank name", seatRequest({ name: " " }), 400, "bad-name"],
    ["another protocol", { protocol: 999, anything: true }, 426, "outdated"],
    ["broken JSON", "{", 400, "bad-request"],
    ["null", "null", 400, "bad-request"],
  ])("a request with %s makes no room", async (_what, body, status, error) => {
    const world = await startTestServer();
    expect(await world.post("/api/raids", body)).toMatchObject({ status, error, detail: expect.any(String) });
    expect(await matchMaker.query()).toEqual([]);
  });

  test.each(["/api/raids", "/matchmake/create/raid"])(
    "an 8 MB body for %s is refused before it is sent",
    async (path) => {
      const world = await startTestServer();
      expect(
        await statusOf(world, `POST ${path} HTTP/1.1`, "Host: localhost", "Content-Length: 8000000"),
      ).toBe(413);
    },
  );

  test("a body that does not declare its length is capped too", async () => {
    const world = await startTestServer();
    const head = ["POST /api/raids HTTP/1.1", "Host: localhost", "Content-Type: application/json"];
    const chunked = ["Transfer-Encoding: chunked", "", "1000", " ".repeat(0x1000), "0"];
    expect(await statusOf(world, ...head, ...chunked)).toBe(413);
  });

  test("odd forwarded headers are ignored, and an odd Host is refused", async () => {
    const world = await startTestServer();
    const forwarded = { "X-Forwarded-Proto": "https, http", "X-Forwarded-Host": "a b", Forwarded: "???" };
    expect((await world.post("/api/raids", seatRequest(), forwarded)).status).toBe(200);
    expect(await statusOf(world, "GET /healthz HTTP/1.1", "Host: a b/c")).toBe(400);
    expect(await statusOf(world, "GET /healthz HTTP/1.1", "Host: localhost:99999")).toBe(400);
  });

  test("only the page's own origin may call or connect, and no CORS header invites another", async () => {
    const world = await startTestServer({ publicUrl: "https://yeti.example.org" });
    const call = (Origin) => world.post("/api/raids", seatRequest(), { Origin });
    const answers = [
      await call(world.origin),
      await call("https://yeti.example.org"),
      await call("https://other.example"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 403]);
    for (const { headers } of answers) expect(headers.has("access-control-allow-origin")).toBe(false);

    const { processId, roomId, sessionId } = answers[0].reservation;
    const upgrade = (path, origin) =>
      statusOf(
        world,
        ...[
          `GET ${path} HTTP/1.1`,
          "Host: localhost",
          `Origin: ${origin}`,
          "Connection: Upgrade",
          "Upgrade: websocket",
        ],
        ...["Sec-WebSocket-Version: 13", `Sec-WebSocket-Key: ${btoa("sixteen letters!")}`],
      );
    const path = `/${processId}/${roomId}?sessionId=${sessionId}`;
    expect(await upgrade(path, "https://other.example")).toBe(403);
    expect(await upgrade("//", "http://localhost")).toBe(404);
    expect(await upgrade(path, "http://localhost")).toBe(101);
  });

  test("requests are limited by their real address, whatever they claim, and only for a while", async () => {
    const world = await startTestServer();
    const call = (index) => world.post("/api/nope", seatRequest(), { "X-Real-IP": `127.0.1.${index % 250}` });
    for (let count = 0; count < REQUESTS_PER_ADDRESS.count; count++)
      expect((await call(count)).status).toBe(404);
    expect(await call(0)).toMatchObject({ status: 429, error: "too-fast" });
    await world.advance(REQUESTS_PER_ADDRESS.seconds * 1000);
    expect((await call(0)).status).toBe(404);
  });

  test("a server with its fill of rooms opens no more, and still seats friends", async () => {
    const world = await startTestServer({ maxRooms: 1 });
    const { code } = await world.host();
    expect((await world.post("/api/raids")).error).toBe("busy");
    expect((await world.join(code)).status).toBe("playing");
  });
});
