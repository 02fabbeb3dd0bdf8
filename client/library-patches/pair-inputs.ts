import { Protocol, type Room } from "colyseus.js";
import { TICK_MS } from "../../shared/math/units.ts";
import { packInputPair } from "../../shared/protocol/input-pair.ts";

/** For an input with no other behind it, as when the page is hidden. */
const LONGEST_HOLD_MS = 2 * TICK_MS;
/** The rest of a frame's first byte is flags. */
const KIND_MASK = 0x1f;

/**
 * Makes a room's socket send inputs two to a frame. It replaces `connection.send`,
 * since the SDK sends each input at once and has no hook between the two.
 */
export function pairInputs({ connection }: Pick<Room, "connection">): void {
  const send = connection.send.bind(connection);
  let held: Uint8Array | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(second?: Uint8Array): void {
    clearTimeout(timer);
    if (held && connection.isOpen) send(second ? packInputPair(held, second) : held);
    held = undefined;
  }

  connection.send = (frame: Uint8Array) => {
    const isInput = ((frame[0] ?? 0) & KIND_MASK) === Protocol.ROOM_INPUT_RELIABLE;
    if (isInput && held) return release(frame);
    if (isInput) {
      // The SDK writes every input into one buffer.
      held = frame.slice();
      timer = setTimeout(release, LONGEST_HOLD_MS);
    } else {
      release();
      send(frame);
    }
  };
}
