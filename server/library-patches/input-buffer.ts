import { Protocol, ProtocolModifier } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { INPUT_PAIR_OPCODE } from "../../shared/protocol/input-pair.ts";
import type { HeroInput } from "../../shared/raid/hero-movement.ts";

const PLAIN_INPUT: number = Protocol.ROOM_INPUT_RELIABLE;
const STAMPED_INPUT = PLAIN_INPUT | ProtocolModifier.TIMED;
/** A changed field is one of these, then its one byte. */
const FIELD = { heading: 0x80, throttle: 0x81, buttons: 0x82 };
/** Beyond this, the oldest is dropped. */
export const MAX_BUFFERED_INPUTS = 64;

/** The times are on the room's clock: when the sender acted, and the moment that it drew. 0 if it did not say. */
export interface StampedInput extends HeroInput {
  reckonTime: number;
  renderTime: number;
}

export const holdsInputs = (frame: Buffer): boolean =>
  frame[0] === INPUT_PAIR_OPCODE || frame[0] === STAMPED_INPUT || frame[0] === PLAIN_INPUT;

/**
 * One socket's inputs, in place of Colyseus's decoder and buffer. Those trust their bytes, and build a tracked schema
 * for each input. This mirrors the layout of the SDK's frames, which it does not document.
 */
export class InputBuffer {
  /** How many have been taken or dropped. Colyseus puts it in each patch, by this name. */
  ackSeq = 0;
  /** A spectator's inputs move nothing. They are acknowledged all the same, since that is how a client sets its clock. */
  isIgnored = false;

  private readonly waiting: StampedInput[] = [];
  /** A frame says only what differs from the one before. */
  private heading = 0;
  private throttle = 0;
  private buttons = 0;
  private stamp = 0;

  get size(): number {
    return this.waiting.length;
  }

  /** Takes one input or a pair. Returns false if it is malformed. */
  read(frame: Buffer): boolean {
    if (frame[0] !== INPUT_PAIR_OPCODE) return this.readOne(frame, 0, frame.length);
    const middle = 2 + (frame[1] ?? 0);
    return this.readOne(frame, 2, middle) && this.readOne(frame, middle, frame.length);
  }

  next(): StampedInput | undefined {
    const input = this.waiting.shift();
    if (input) this.ackSeq++;
    return input;
  }

  clear(): void {
    this.ackSeq += this.waiting.length;
    this.waiting.length = 0;
  }

  private readOne(bytes: Buffer, start: number, end: number): boolean {
    const cursor = { offset: start + 1 };
    let reckonTime = 0;
    let renderTime = 0;
    if (bytes[start] === STAMPED_INPUT) {
      const sinceLast = decode.number(bytes, cursor);
      if (!Number.isFinite(sinceLast)) return false;
      reckonTime = this.stamp += sinceLast;
      renderTime = Math.max(0, reckonTime - decode.uint16(bytes, cursor));
    } else if (bytes[start] !== PLAIN_INPUT) return false;

    let at = cursor.offset;
    for (; at < end; at += 2) {
      const value = bytes[at + 1] ?? 0;
      if (bytes[at] === FIELD.heading) this.heading = value;
      else if (bytes[at] === FIELD.throttle) this.throttle = value;
      else if (bytes[at] === FIELD.buttons) this.buttons = value;
      else return false;
    }
    if (at !== end || end > bytes.length) return false;
    const { heading, throttle, buttons } = this;
    const size = this.waiting.push({ heading, throttle, buttons, reckonTime, renderTime });
    if (this.isIgnored || size > MAX_BUFFERED_INPUTS) this.next();
    return true;
  }
}
