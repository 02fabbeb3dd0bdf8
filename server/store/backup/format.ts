import { Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { StartError } from "../../config/config.ts";
import { errorCodeOf } from "../engine.ts";
import { MIGRATIONS } from "../migrations.ts";
import type { ColumnSchema } from "./table-schemas.ts";

/** Gzipped JSON lines: a header; for each table a line that names it, then an array for each row; a count of the rows. */
export const BACKUP_FORMAT = { format: "downworld-backup", version: 1 } as const;

/** Above the largest replay, in base64. */
const MAX_LINE_BYTES = 32 * 1024 * 1024;
const NEWLINE = 0x0a;

const signature = z.object({ format: z.literal(BACKUP_FORMAT.format), version: z.int().min(1) });
const header = z.object({ schema: z.int().min(1), takenAt: z.iso.datetime() });
export type BackupHeader = z.infer<typeof header>;

export const damagedBackupError = (why: string): StartError =>
  new StartError(`The backup is damaged: ${why}. Nothing was changed.`);
export const truncatedBackupError = (): StartError =>
  new StartError("The backup is cut short. Nothing was changed.");
const notABackupError = () => new StartError("That is not a downWorld backup. Nothing was changed.");
const newerBackupError = () =>
  new StartError("The backup is from a newer downWorld: update downWorld. Nothing was changed.");

export const encodeValue = (value: unknown, { type }: ColumnSchema): unknown =>
  // libsql gives an ArrayBuffer, and pg a Buffer.
  type === "bytea" && value !== null ? Buffer.from(value as Uint8Array).toString("base64") : value;

/** SQLite would take a value of any type. */
export function decodeValue(value: unknown, { name, type }: ColumnSchema): unknown {
  if (value === null) return null;
  if (typeof value === "string" && type === "text") return value;
  if (typeof value === "string" && type === "bytea") return Buffer.from(value, "base64");
  if (typeof value === "number" && (type === "double precision" || (type === "integer" && value % 1 === 0)))
    return value;
  throw damagedBackupError(`a value of ${name} has the wrong type`);
}

/** The fastest level: most of the bytes are replays, which are compressed already. */
export const createCompressor = () => createGzip({ level: 1, chunkSize: 256 * 1024 });

async function* linesIn(bytes: AsyncIterable<Buffer>): AsyncGenerator {
  let parts: Buffer[] = [];
  let size = 0;
  for await (let chunk of bytes) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield JSON.parse(Buffer.concat([...parts, chunk.subarray(0, end)]).toString());
      [parts, size, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    if ((size += chunk.length) > MAX_LINE_BYTES) throw new SyntaxError("A line is too long.");
  }
  if (size > 0) throw new SyntaxError("The last line has no end.");
}

/** Each line, parsed. Gzip's checksum comes last, so nothing is known to be intact until this has ended. */
export async function* readLines(file: AsyncIterable<Uint8Array>): AsyncGenerator {
  const [source, gunzip] = [
    Readable.from(file, { objectMode: false }),
    createGunzip({ chunkSize: 256 * 1024 }),
  ];
  source.on("error", (error) => gunzip.destroy(error)).pipe(gunzip);
  let hasBegun = false;
  try {
    for await (const line of linesIn(gunzip)) {
      hasBegun = true;
      yield line;
    }
  } catch (error) {
    if (error instanceof StartError) throw error;
    if (errorCodeOf(error) === "Z_BUF_ERROR") throw truncatedBackupError();
    const isOtherKind = error instanceof SyntaxError || (error as Error).message.includes("header check");
    throw !hasBegun && isOtherKind ? notABackupError() : damagedBackupError("its bytes have been altered");
  } finally {
    source.destroy();
  }
}

export function readHeader(line: unknown): BackupHeader {
  const version = signature.safeParse(line).data?.version;
  if (version === undefined) throw notABackupError();
  if (version > BACKUP_FORMAT.version) throw newerBackupError();
  const { data } = header.safeParse(line);
  if (!data) throw damagedBackupError("its header cannot be read");
  if (data.schema > MIGRATIONS.length) throw newerBackupError();
  return data;
}
