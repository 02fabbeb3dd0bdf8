import { damagedReplayError, ReplayError } from "../error.ts";
import { MAX_REPLAY_BYTES } from "../limits.ts";
import { concatBytes, crc32, encodeJsonBlock, encodeUint32, readJsonBlock, readUint32 } from "./bytes.ts";

/** Goes up only when the layout changes, and never for a new field. Every earlier one must go on opening. */
const FORMAT_VERSION = 1;

const MAGIC = new TextEncoder().encode("DWREPLAY");
const OFFSETS = { format: 8, length: 12, checksum: 16, content: 20 } as const;

/** Undoes raw DEFLATE. It gives up with undefined as soon as it has made more than `mostBytes`, and throws on invalid data. */
export type Inflate = (deflated: Uint8Array, mostBytes: number) => Uint8Array | undefined;

/** People's names, by seat. They stay outside the body, so that one can be left out without touching it. */
export type SeatNames = Record<string, string>;

export function packReplayFile(names: SeatNames, deflatedBody: Uint8Array): Uint8Array {
  const content = concatBytes([encodeJsonBlock(names), deflatedBody]);
  const header = [FORMAT_VERSION, OFFSETS.content + content.length, crc32(content)].map(encodeUint32);
  return concatBytes([MAGIC, ...header, content]);
}

function contentOf(file: Uint8Array): Uint8Array {
  if (MAGIC.some((byte, index) => index < file.length && file[index] !== byte))
    throw new ReplayError("foreign");
  if (file.length > MAX_REPLAY_BYTES) throw new ReplayError("too-large");
  if (file.length < OFFSETS.content) throw new ReplayError("truncated");
  const format = readUint32(file, OFFSETS.format);
  if (format > FORMAT_VERSION) throw new ReplayError("newer-format");
  if (format === 0) throw damagedReplayError("it has no format");
  const length = readUint32(file, OFFSETS.length);
  if (file.length < length) throw new ReplayError("truncated");
  if (file.length > length) throw damagedReplayError("it goes on past its end");
  const content = file.subarray(OFFSETS.content);
  if (crc32(content) !== readUint32(file, OFFSETS.checksum))
    throw damagedReplayError("its checksum is wrong");
  return content;
}

export function unpackReplayFile(file: Uint8Array, inflate: Inflate): { names: unknown; body: Uint8Array } {
  const { json: names, rest } = readJsonBlock(contentOf(file));
  let body: Uint8Array | undefined;
  try {
    body = inflate(rest, MAX_REPLAY_BYTES);
  } catch {
    throw damagedReplayError("it cannot be inflated");
  }
  if (!body) throw new ReplayError("too-large", "once inflated");
  return { names, body };
}
