import { Protocol, Room } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { isExpectedFrame } from "../../../server/library-patches/expected-frames.ts";
import { GuardedSocket } from "../../../server/library-patches/guarded-socket.ts";
import { holdsInputs } from "../../../server/library-patches/input-buffer.ts";
import { INPUT_PAIR_OPCODE } from "../../../shared/protocol/input-pair.ts";
import { startTestServer } from "../../support/test-server.ts";

/** A raider, and the frames that reach their socket on the server and Colyseus's decoder behind it. */
async function watchedRaider() {
  const server = await startTestServer();
  const emit = vi.spyOn(GuardedSocket.prototype, "emit");
  const decode = vi.spyOn(Room.prototype, "_onMessage");
  const player = await server.host();
  const received = () => emit.mock.calls.filter(([event]) => event === "message").map(([, frame]) => frame);
  return { server, player, received, decoded: () => decode.mock.calls.map(([, frame]) => frame) };
}

test("ws passes every frame through emit, and Colyseus decodes only what comes out", async () => {
  const { server, player, received, decoded } = await watchedRaider();
  const isUnreliable = ([code]) => code === Protocol.ROOM_INPUT_UNRELIABLE;
  player.room.connection.transport.send(Uint8Array.of(Protocol.ROOM_INPUT_UNRELIABLE, 0));
  await server.until(() => player.failure);
  expect([player.failure, received().some(isUnreliable)]).toEqual(["bad-frame", true]);
  expect([decoded().length > 0, decoded().some(isUnreliable)]).toEqual([true, false]);
});

test("inputs never reach Colyseus's decoder, and Colyseus acknowledges those that the room has taken", async () => {
  const { server, player, received, decoded } = await watchedRaider();
  await server.until(() => received().filter(([code]) => code === INPUT_PAIR_OPCODE).length >= 3);
  player.freeze();
  const input = player.room.input();
  await server.until(() => input.pendingCount === 0);
  expect(server.roomOf(player).clients[0].ref.inputs.ackSeq).toBe(input.sentCount);
  expect(decoded().filter(holdsInputs)).toEqual([]);
});

test("a socket that sends inputs is not pinged, and one that has stopped is pinged and kept", async () => {
  const server = await startTestServer({ stepMs: 50 });
  const player = await server.host();
  await server.advance(1000);
  const ping = vi.spyOn(WebSocket.prototype, "ping");
  await server.advance(10_000);
  expect([ping.mock.calls.length, player.sockets]).toEqual([0, 1]);
  player.freeze();
  await server.advance(15_000);
  expect([ping.mock.calls.length >= 3, server.roomOf(player).clients.length]).toEqual([true, 1]);
});

test("the SDK writes any JSON in the frames that are expected, and a date in one that is not", async () => {
  const { player } = await watchedRaider();
  const send = vi.spyOn(player.room.connection.transport, "send").mockImplementation(() => {});
  function isExpected(payload) {
    player.room.send("word", payload);
    return isExpectedFrame(Buffer.from(send.mock.lastCall[0]));
  }
  const plain = [
    undefined,
    null,
    true,
    -1,
    0.5,
    2 ** 40,
    "é".repeat(300),
    Array(20).fill(1),
    { a: { b: undefined } },
  ];
  expect(plain.filter((payload) => !isExpected(payload))).toEqual([]);
  expect(isExpected(new Date(1))).toBe(false);
});
