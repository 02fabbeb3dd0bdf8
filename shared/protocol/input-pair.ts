/**
 * Opens a frame that holds two input frames: then come the length of the first, the first, and the second. Waking
 * for a message costs the server more than all that it does with an input.
 */
export const INPUT_PAIR_OPCODE = 31;

export function packInputPair(first: Uint8Array, second: Uint8Array): Uint8Array<ArrayBuffer> {
  const pair = new Uint8Array(2 + first.length + second.length);
  pair.set([INPUT_PAIR_OPCODE, first.length]);
  pair.set(first, 2);
  pair.set(second, 2 + first.length);
  return pair;
}
