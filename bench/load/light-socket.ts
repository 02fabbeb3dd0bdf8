// A room's socket that costs its process little, so that the bots leave the machine to the server.
import { on } from "node:events";
import { writeSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { Protocol } from "@colyseus/core";
import { encode } from "@colyseus/schema";
import { WebSocket } from "ws";
import type { HeroInput } from "../../shared/raid/hero-movement.ts";
import { repeatAtRate } from "./bot-connection.ts";

export interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** A whole binary message, masked with zeros. */
const frame = Buffer.alloc(6 + 125).fill(0x82, 0, 1);

/** It reads every patch as it comes, and throws it away. */
export async function openLightSocket(origin: string, { processId, roomId, sessionId }: Reservation) {
  const { hostname: host, port } = new URL(origin);
  let isListening = true;
  const buffer = Buffer.alloc(4096);
  const callback = (length: number) =>
    !isListening || tcp.push(Buffer.from(buffer.subarray(0, length))) || true;
  const tcp: Socket = connect({ host, port: Number(port), onread: { buffer, callback } });
  const socket = new WebSocket(`ws://${host}:${port}/${processId}/${roomId}?sessionId=${sessionId}`, {
    createConnection: () => tcp,
    generateMask: (mask) => mask.fill(0),
  });
  socket.on("close", (code) => {
    throw new Error(`A bot's socket was closed with code ${code}.`);
  });
  const frames = on(socket, "message") as AsyncIterator<[Buffer], [Buffer]>;
  await frames.next();
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  // The first state opens with the room's time.
  const offset = (await frames.next()).value[0].readUInt32LE(1) - performance.now();
  await frames.return?.();
  isListening = false;
  const { fd } = (tcp as unknown as { _handle: { fd: number } })._handle;
  // Past ws and Node's streams, which would cost more than the kernel does.
  function send(message: Uint8Array): void {
    frame[1] = 0x80 + message.length;
    frame.set(message, 6);
    writeSync(fd, frame, 0, 6 + message.length);
  }
  return {
    send,
    leave(): void {
      socket.removeAllListeners("close");
      send(Uint8Array.of(Protocol.LEAVE_ROOM));
      tcp.end();
    },
    /** In answer to pings, which it no longer sees. The game sends none to a socket that sends inputs. */
    keepAnswering: () => repeatAtRate(1 / 3, () => socket.pong()),
    roomTime: () => performance.now() + offset,
  };
}

const [TIMED, FIELD] = [0x80, 0x80];
const FIELDS = ["heading", "throttle", "buttons"] as const;

/** Writes inputs as the SDK does: the stamps, if any, and then the fields that have changed. */
export function createInputWriter(renderDelayMs?: number) {
  let [last, lastStamp]: [Partial<HeroInput>, number] = [{}, 0];
  const bytes = Buffer.alloc(32);
  return (input: HeroInput, stamp = 0): Uint8Array => {
    const cursor = { offset: 1 };
    bytes[0] = Protocol.ROOM_INPUT_RELIABLE | (renderDelayMs ? TIMED : 0);
    if (renderDelayMs) {
      encode.number(bytes, Math.round(stamp) - lastStamp, cursor);
      encode.uint16(bytes, renderDelayMs, cursor);
    }
    FIELDS.forEach((field, index) => {
      if (input[field] === last[field]) return;
      bytes[cursor.offset++] = FIELD | index;
      bytes[cursor.offset++] = input[field];
    });
    [last, lastStamp] = [input, Math.round(stamp)];
    return Buffer.from(bytes.subarray(0, cursor.offset));
  };
}
