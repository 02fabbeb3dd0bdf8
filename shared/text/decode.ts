/**
 * Reads UTF-8, UTF-16 or Windows-1252. A file starts with a Latin character, so UTF-16 shows even with no BOM.
 * Encoding detectors do not help: they guess by statistics, and misread files of a few lines.
 */
export function decodeTextFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 takes this for Latin-1, and loses ’ and œ.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
