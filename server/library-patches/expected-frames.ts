import { isAscii } from "node:buffer";
import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { isPlainMessagePack } from "./plain-message-pack.ts";

// These checks mirror the layout of Colyseus's frames, which it does not document.

const BARE_FRAMES: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const STAMPED_INPUT = Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED;
/** A changed field of an input is its index with this bit set, then its one byte. */
const FIELD_FLAG = 0x80;
const INPUT_FIELDS = 3;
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

function isWellFormedInput(frame: Buffer): boolean {
  const cursor = { offset: 1 };
  if (
    frame[0] === STAMPED_INPUT &&
    !Number.isFinite(decode.number(frame, cursor) + decode.uint16(frame, cursor))
  ) {
    return false;
  }
  for (; cursor.offset < frame.length; cursor.offset += 2) {
    if (((frame[cursor.offset] ?? 0) ^ FIELD_FLAG) >= INPUT_FIELDS) return false;
  }
  return cursor.offset === frame.length;
}

export const isInputFrame = (frame: Buffer, takesStamps: boolean): boolean =>
  ((takesStamps && frame[0] === STAMPED_INPUT) || frame[0] === Protocol.ROOM_INPUT_RELIABLE) &&
  isWellFormedInput(frame);

/** Colyseus's decoders trust their bytes: a forged count in an unreliable input, say, loops for minutes. */
export function isExpectedFrame(frame: Buffer, takesStamps: boolean): boolean {
  if (frame[0] === Protocol.ROOM_DATA) return isPlainMessage(frame);
  return isInputFrame(frame, takesStamps) || BARE_FRAMES.includes(frame[0] ?? 0);
}
