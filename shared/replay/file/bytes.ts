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

export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON in ASCII, after its length. */
export function encodeJsonBlock(value: unknown): Uint8Array {
  const text = JSON.stringify(value).replace(/[\u0080-\uffff]/g, escaped);
  return concatBytes([encodeUint32(text.length), asciiBytes(text)]);
}

export function readJsonBlock(bytes: Uint8Array): { json: unknown; rest: Uint8Array } {
  const end = bytes.length < 4 ? Infinity : 4 + readUint32(bytes, 0);
  if (end > bytes.length) throw damagedReplayError("a part is longer than the whole");
  if (end > MAX_JSON_BYTES) throw new ReplayError("too-large");
  let text = "";
  for (let start = 4; start < end; start += 8192)
    text += String.fromCharCode(...bytes.subarray(start, Math.min(end, start + 8192)));
  try {
    return { json: JSON.parse(text), rest: bytes.subarray(end) };
  } catch {
    throw damagedReplayError("bad JSON");
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The CRC-32 of zip and PNG. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++)
    crc = (CRC_TABLE[(crc ^ (bytes[index] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}
