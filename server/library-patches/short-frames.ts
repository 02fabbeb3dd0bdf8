// Nearly all of the game's WebSocket frames are a few dozen bytes. Node allocates 64 KiB for each read, and ws passes
// it through two streams, and writes a frame in two parts. That costs more than the rules do, so these reach past it.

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
  _socket: Socket & { _handle?: { useUserBuffer?: (buffer: Buffer) => void } };
  _receiver: { _bufferedBytes: number; _state: number; _fragmented: number };
}

/** Every socket reads into this, and copies out what it needs before the next one does. */
const received = Buffer.alloc(64 * 1024);

/**
 * Node's `onread` option, which only a socket that connects can be given. On a Node that keeps it otherwise, this does
 * nothing, and the socket reads as usual.
 */
function setOnRead(tcp: Internals["_socket"], onRead: (bytes: number) => boolean): void {
  const symbols = Object.getOwnPropertySymbols(tcp);
  const [buffer, callback] = ["kBuffer", "kBufferCb"].map((name) =>
    symbols.find(({ description }) => description === name),
  );
  if (!buffer || !callback || !tcp._handle?.useUserBuffer) return;
  Object.assign(tcp, { [buffer]: received, [callback]: onRead });
  tcp._handle.useUserBuffer(received);
}

/** Emits a read that is exactly one short frame as a message. Anything else goes to ws, and so does all that follows a part of a frame. */
export function readShortFrames(socket: WebSocket): void {
  const { _socket: tcp, _receiver: receiver } = socket as unknown as Internals;
  let mayWsBeBusy = true;
  setOnRead(tcp, (bytes) => {
    const length = bytes - MASKED_HEAD_BYTES;
    const isShortFrame =
      received[0] === WHOLE_BINARY &&
      length > 0 &&
      length <= MAX_SHORT_LENGTH &&
      received[1] === MASKED + length;
    mayWsBeBusy &&= tcp.readableLength + receiver._bufferedBytes + receiver._state + receiver._fragmented > 0;
    mayWsBeBusy ||= !isShortFrame;
    if (mayWsBeBusy) return tcp.push(Buffer.from(received.subarray(0, bytes)));
    const message = Buffer.allocUnsafe(length);
    for (let at = 0; at < length; at++)
      message[at] = (received[MASKED_HEAD_BYTES + at] ?? 0) ^ (received[HEAD_BYTES + (at % 4)] ?? 0);
    socket.emit("message", message, true);
    return true;
  });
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
