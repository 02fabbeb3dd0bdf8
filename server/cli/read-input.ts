import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { StartError } from "../config.ts";

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

export function cannotRead(path: string, error: unknown): StartError {
  const { code = "unknown" } = error as NodeJS.ErrnoException;
  return new StartError(`${JSON.stringify(path)} cannot be read: ${FILE_FAULTS[code] ?? code}.`);
}

/** A file, or standard input for "-". */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    const stream: Readable = path === "-" ? process.stdin : createReadStream(path);
    yield* stream as AsyncIterable<Buffer>;
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** It stops once past `mostBytes`, so a huge or endless file is refused at once. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) break;
  }
  return Buffer.concat(chunks);
}
