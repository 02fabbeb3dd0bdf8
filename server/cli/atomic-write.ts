import { randomUUID } from "node:crypto";
import {
  closeSync,
  createWriteStream,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { StartError } from "../config/config.ts";
import { errorCodeOf } from "../store/engine.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WRITE_ERRORS: Partial<Record<string, string>> = {
  EEXIST: "it exists already, and is never overwritten",
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "this user may not write there",
  EROFS: "its disk is read-only",
  ENOSPC: "the disk is full",
  EPIPE: "its reader has gone",
};

export const writeError = (what: string, code: string): StartError =>
  new StartError(`${what} cannot be written: ${WRITE_ERRORS[code] ?? code}.`);

/** A link, unlike a renaming, fails if the name has been taken meanwhile. Some disks have no links. */
function moveIntoPlace(temporaryPath: string, path: string): void {
  try {
    linkSync(temporaryPath, path);
  } catch (error) {
    if (lstatSync(path, { throwIfNoEntry: false })) throw error;
    renameSync(temporaryPath, path);
  }
}

/** Makes a file that only this user can read. It has its name only once it is whole and on the disk. */
export async function writeNewFile<Result>(
  path: string,
  write: (file: Writable) => Promise<Result>,
): Promise<Result> {
  const temporaryPath = join(dirname(path), `.downworld-${randomUUID()}.partial`);
  function abandon(signal: NodeJS.Signals): void {
    rmSync(temporaryPath, { force: true });
    process.kill(process.pid, signal);
  }
  let fd: number | undefined;
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) throw writeError(JSON.stringify(path), "EEXIST");
    fd = openSync(temporaryPath, "wx", 0o600);
    const result = await write(createWriteStream(temporaryPath, { flags: "r+" }));
    fsyncSync(fd);
    moveIntoPlace(temporaryPath, path);
    return result;
  } catch (error) {
    throw error instanceof StartError ? error : writeError(JSON.stringify(path), errorCodeOf(error));
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    if (fd !== undefined) {
      closeSync(fd);
      rmSync(temporaryPath, { force: true });
    }
  }
}
