import { isAscii } from "node:buffer";
import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { WebSocket } from "ws";
import { INPUT_PAIR_OPCODE, unpackInputPair } from "../../shared/protocol/input-pair.ts";
import { HANDSHAKE_TIMEOUT_MS, MAX_UNSENT_BYTES, SOCKET_RATE_LIMITS } from "../../shared/protocol/limits.ts";
import { CLOSE_CODES, closeReasonOf, type CloseReason } from "../../shared/protocol/refusals.ts";
import { log } from "../log.ts";
import { countRefusal } from "../ops/counters.ts";
import { TokenBucket } from "../util/token-bucket.ts";
import { isPlainMessagePack } from "./plain-payload.ts";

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

const isInput = (frame: Buffer, takesStamps: boolean): boolean =>
  ((takesStamps && frame[0] === STAMPED_INPUT) || frame[0] === Protocol.ROOM_INPUT_RELIABLE) &&
  isWellFormedInput(frame);

/** Colyseus's decoders trust their bytes: a forged count in an unreliable input, say, loops for minutes. */
function isExpected(frame: Buffer, takesStamps: boolean): boolean {
  if (frame[0] === Protocol.ROOM_DATA) return isPlainMessage(frame);
  return isInput(frame, takesStamps) || BARE_FRAMES.includes(frame[0] ?? 0);
}

/** A socket that lets through only the frames that the game uses, at a bounded rate. */
export class GuardedSocket extends WebSocket {
  /** Only a raid does. Another room would read half of a stamp as fields. */
  takesStamps = false;

  private readonly budget = new TokenBucket(SOCKET_RATE_LIMITS.frames);
  private readonly openedAt = performance.now();
  /** Until then, Colyseus keeps in memory all that the room has to say to this socket. */
  private hasAnsweredGreeting = false;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...details);
    if (this.readyState !== WebSocket.OPEN) return false;
    if (!this.budget.spend()) return this.refuse("flood");
    // One that sends nothing at all is ended by the transport's heartbeat.
    const isLate = !this.hasAnsweredGreeting && performance.now() - this.openedAt > HANDSHAKE_TIMEOUT_MS;
    if (isLate || this.bufferedAmount > MAX_UNSENT_BYTES) {
      this.terminate();
      return false;
    }
    if (event !== "message") return super.emit(event, ...details);
    const frame = details[0] as Buffer;
    this.hasAnsweredGreeting ||= frame[0] === Protocol.JOIN_ROOM;
    try {
      if (frame[0] === INPUT_PAIR_OPCODE) return this.passOnPair(frame);
      return isExpected(frame, this.takesStamps) ? super.emit(event, ...details) : this.refuse("bad-frame");
    } catch (error) {
      log.warn({ err: error }, "unreadable frame");
      return this.refuse("bad-frame");
    }
  }

  /** Here, so that every closing is counted, whoever makes it. */
  override close(code?: number, data?: string | Buffer): void {
    const reason = closeReasonOf(code);
    if (reason && this.readyState === WebSocket.OPEN) countRefusal("socket", reason);
    super.close(code, data);
  }

  private passOnPair(pair: Buffer): boolean {
    const [first, second] = unpackInputPair(pair);
    if (!isInput(first, this.takesStamps) || !isInput(second, this.takesStamps))
      return this.refuse("bad-frame");
    super.emit("message", first, true);
    return super.emit("message", second, true);
  }

  private refuse(reason: CloseReason): false {
    this.close(CLOSE_CODES[reason], reason);
    return false;
  }
}
