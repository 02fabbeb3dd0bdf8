import { isAscii } from "node:buffer";
import { Protocol } from "@colyseus/core";
import { isPlainMessagePack } from "./plain-message-pack.ts";

// These checks mirror the layout of Colyseus's frames, which it does not document.

const BARE_FRAMES: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
/** A short string is its length with these bits set, then its bytes. */
const SHORT_STRING = { flag: 0xa0, longest: 31 };

/** A message opens with its type, which is a short ASCII word. */
function isPlainMessage(frame: Buffer): boolean {
  const length = (frame[1] ?? 0) ^ SHORT_STRING.flag;
  const type = frame.subarray(2, 2 + length);
  return (
    length <= SHORT_STRING.longest &&
    type.length === length &&
    isAscii(type) &&
    isPlainMessagePack(frame.subarray(2 + length))
  );
}

/** Colyseus's decoders trust their bytes: a forged count in an unreliable input, say, loops for minutes. */
export const isExpectedFrame = (frame: Buffer): boolean =>
  frame[0] === Protocol.ROOM_DATA ? isPlainMessage(frame) : BARE_FRAMES.includes(frame[0] ?? 0);
