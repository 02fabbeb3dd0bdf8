import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { StartError } from "../config/config.ts";

const READ_ERRORS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

export function readError(path: string, error: unknown): StartError {
  const { code = "unknown" } = error as NodeJS.ErrnoException;
  return new StartError(`${JSON.stringify(path)} cannot be read: ${READ_ERRORS[code] ?? code}.`);
}

/** A file, or standard input for "-". */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    const stream: Readable = path === "-" ? process.stdin : createReadStream(path);
    yield* stream as AsyncIterable<Buffer>;
  } catch (error) {
    throw readError(path, error);
  }
}

/** It stops once past `mostBytes`, so a huge or endless file is refused at once. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}
