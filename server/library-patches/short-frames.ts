// Nearly all of the game's WebSocket frames are a few dozen bytes. ws passes each through two streams to read it, and
// writes it in two parts, which costs more than the rules do. It has no option for that, so these reach past it.

import type { Socket } from "node:net";
import type { WebSocket } from "ws";

/** RFC 6455: a whole binary message, then its length in seven bits. A client's is masked, with four more bytes. */
const WHOLE_BINARY = 0x82;
const MASKED = 0x80;
const MAX_SHORT_LENGTH = 125;
/** In place of a length: it follows in two bytes, or in eight. */
const LENGTH_FOLLOWS = { 2: 126, 8: 127 };
const HEAD_BYTES = 2;
const MASKED_HEAD_BYTES = 6;

interface Internals {
  _socket: Socket;
  _receiver: { _bufferedBytes: number; _state: number; _fragmented: number };
}

/** Emits a read that is exactly one short frame as a message. Anything else goes to ws, and so does all that follows a part of a frame. */
export function readShortFrames(socket: WebSocket): void {
  const { _socket: tcp, _receiver: receiver } = socket as unknown as Internals;
  const push = tcp.push.bind(tcp);
  tcp.push = (chunk: Buffer | null) => {
    const length = (chunk?.length ?? 0) - MASKED_HEAD_BYTES;
    const isShortFrame =
      chunk?.[0] === WHOLE_BINARY && length > 0 && length <= MAX_SHORT_LENGTH && chunk[1] === MASKED + length;
    const isWsBusy =
      tcp.readableLength + receiver._bufferedBytes + receiver._state + receiver._fragmented > 0;
    if (!isShortFrame || isWsBusy) return push(chunk);
    const message = chunk.subarray(MASKED_HEAD_BYTES);
    for (let at = 0; at < length; at++)
      message[at] = (message[at] ?? 0) ^ (chunk[HEAD_BYTES + (at % 4)] ?? 0);
    socket.emit("message", message, true);
    return true;
  };
}

/** Copies the message, so its buffer may be used again at once. A socket that is not open gets nothing. */
export function sendInOneWrite(socket: WebSocket, message: Uint8Array): void {
  if (socket.readyState !== socket.OPEN) return;
  const { length } = message;
  const lengthBytes = length <= MAX_SHORT_LENGTH ? 0 : length <= 0xffff ? 2 : 8;
  const frame = Buffer.allocUnsafe(HEAD_BYTES + lengthBytes + length);
  frame[0] = WHOLE_BINARY;
  frame[1] = lengthBytes === 0 ? length : LENGTH_FOLLOWS[lengthBytes];
  if (lengthBytes === 2) frame.writeUInt16BE(length, HEAD_BYTES);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), HEAD_BYTES);
  frame.set(message, HEAD_BYTES + lengthBytes);
  (socket as unknown as Internals)._socket.write(frame);
}
