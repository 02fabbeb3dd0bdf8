/** By first byte: how many more follow it in a number, or in the head of a list or a map. */
const FIXED_BYTES = new Map([
  ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((bytes, index) => [0xca + index, bytes] as const),
  ...[2, 4, 2, 4].map((bytes, index) => [0xdc + index, bytes] as const),
]);
/** By first byte: how many more give the length of a text. */
const TEXT_LENGTH_BYTES = new Map([1, 2, 4].map((bytes, index) => [0xd9 + index, bytes]));
const NULL_AND_BOOLEANS = [0xc0, 0xc2, 0xc3];
/** The SDK writes `undefined` and the keys of an object as extensions of one byte. */
const SHORT_EXTENSION = { flag: 0xd4, kinds: [0x00, 0x72] };

/** Undefined for what JSON could not say. */
function sizeOfToken(bytes: Buffer, at: number): number | undefined {
  const first = bytes[at] ?? 0;
  if (first >= 0xa0 && first < 0xc0) return 1 + first - 0xa0;
  if (first < 0xa0 || first >= 0xe0 || NULL_AND_BOOLEANS.includes(first)) return 1;
  if (first === SHORT_EXTENSION.flag)
    return SHORT_EXTENSION.kinds.includes(bytes[at + 1] ?? 0) ? 3 : undefined;
  const lengthBytes = TEXT_LENGTH_BYTES.get(first);
  if (lengthBytes)
    return 1 + lengthBytes + (at + lengthBytes < bytes.length ? bytes.readUIntBE(at + 1, lengthBytes) : 0);
  const fixedBytes = FIXED_BYTES.get(first);
  return fixedBytes && 1 + fixedBytes;
}

/**
 * Whether MessagePack holds plain data only. Colyseus's decoder also builds errors, patterns and shared references,
 * with which a few hundred bytes unfold into billions of items.
 */
export function isPlainMessagePack(bytes: Buffer): boolean {
  for (let at = 0; at < bytes.length;) {
    const size = sizeOfToken(bytes, at);
    if (size === undefined) return false;
    at += size;
  }
  return true;
}
