import { damaged, ReplayError } from "../error.ts";
import { MAX_REPLAY_BYTES } from "../limits.ts";
import { asciiBytes, crc32, joinBytes, jsonBlock, readJsonBlock, uint32, uint32At } from "./bytes.ts";

/** Goes up only when the layout changes, and never for a new field. Every earlier one must go on opening. */
const FORMAT_VERSION = 1;

const MAGIC = asciiBytes("DWREPLAY");
const AT = { format: 8, length: 12, checksum: 16, content: 20 } as const;

/** Undoes raw DEFLATE. It gives up with undefined as soon as it has made more than `mostBytes`, and throws on nonsense. */
export type Inflate = (deflated: Uint8Array, mostBytes: number) => Uint8Array | undefined;

/** People's names, by seat. They stay outside the body, so that one can be left out without touching it. */
export type SeatNames = Record<string, string>;

export function sealFile(names: SeatNames, deflatedBody: Uint8Array): Uint8Array {
  const content = joinBytes([jsonBlock(names), deflatedBody]);
  const header = [FORMAT_VERSION, AT.content + content.length, crc32(content)].map(uint32);
  return joinBytes([MAGIC, ...header, content]);
}

function contentOf(file: Uint8Array): Uint8Array {
  if (MAGIC.some((byte, index) => index < file.length && file[index] !== byte))
    throw new ReplayError("foreign");
  if (file.length > MAX_REPLAY_BYTES) throw new ReplayError("too-large");
  if (file.length < AT.content) throw new ReplayError("truncated");
  const format = uint32At(file, AT.format);
  if (format > FORMAT_VERSION) throw new ReplayError("newer-format");
  if (format === 0) throw damaged("it has no format");
  const length = uint32At(file, AT.length);
  if (file.length < length) throw new ReplayError("truncated");
  if (file.length > length) throw damaged("it goes on past its end");
  const content = file.subarray(AT.content);
  if (crc32(content) !== uint32At(file, AT.checksum)) throw damaged("its checksum is wrong");
  return content;
}

export function openFile(file: Uint8Array, inflate: Inflate): { names: unknown; body: Uint8Array } {
  const { json: names, rest } = readJsonBlock(contentOf(file));
  let body: Uint8Array | undefined;
  try {
    body = inflate(rest, MAX_REPLAY_BYTES);
  } catch {
    throw damaged("it cannot be inflated");
  }
  if (!body) throw new ReplayError("too-large", "once inflated");
  return { names, body };
}
