import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { StartError } from "../config.ts";

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** A file, or standard input for "-". It stops once past `mostBytes`, so a huge or endless one is refused at once. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: Readable = path === "-" ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    const { code = "unknown" } = error as NodeJS.ErrnoException;
    throw new StartError(`${JSON.stringify(path)} cannot be read: ${FILE_FAULTS[code] ?? code}.`);
  }
  return Buffer.concat(chunks);
}
