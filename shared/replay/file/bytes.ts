import CRC32 from "crc-32";
import { damagedReplayError, ReplayError } from "../error.ts";
import { MAX_JSON_BYTES } from "../limits.ts";

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const encodeUint32 = (value: number): Uint8Array =>
  Uint8Array.of(value, value >>> 8, value >>> 16, value >>> 24);

export const readUint32 = (bytes: Uint8Array, offset: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);

const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON in ASCII, after its length. */
export function encodeJsonBlock(value: unknown): Uint8Array {
  const text = JSON.stringify(value).replace(/[\u0080-\uffff]/g, unicodeEscape);
  return concatBytes([encodeUint32(text.length), new TextEncoder().encode(text)]);
}

export function readJsonBlock(bytes: Uint8Array): { json: unknown; rest: Uint8Array } {
  const end = bytes.length < 4 ? Infinity : 4 + readUint32(bytes, 0);
  if (end > bytes.length) throw damagedReplayError("a part is longer than the whole");
  if (end > MAX_JSON_BYTES) throw new ReplayError("too-large");
  try {
    return { json: JSON.parse(new TextDecoder().decode(bytes.subarray(4, end))), rest: bytes.subarray(end) };
  } catch {
    throw damagedReplayError("bad JSON");
  }
}

/** The CRC-32 of zip and PNG, unsigned. */
export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;

/** Eight hexadecimal digits that change with a JSON value. */
export const fingerprint = (value: unknown): string =>
  crc32(encodeJsonBlock(value)).toString(16).padStart(8, "0");
