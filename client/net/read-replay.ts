import { Inflate } from "fflate";
import { concatBytes } from "../../shared/replay/file/bytes.ts";
import { readReplay as readWith, type Replay } from "../../shared/replay/index.ts";

/** DEFLATE makes about a thousand bytes of one at most, so a bomb is noticed within 4 MB of the limit. */
const SIP_BYTES = 4096;

function inflate(deflated: Uint8Array, mostBytes: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let start = 0; start < deflated.length && size <= mostBytes; start += SIP_BYTES)
    stream.push(deflated.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= deflated.length);
  return size > mostBytes ? undefined : concatBytes(parts);
}

/** Throws a `ReplayError`, and nothing else. A player whose profile has been deleted is called `nameless`. */
export const readReplayInBrowser = (file: Uint8Array, nameless?: string): Replay =>
  readWith(file, inflate, nameless);
