import { once } from "node:events";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Config } from "../../config/config.ts";
import { runCommandTransaction } from "../command-transaction.ts";
import { createCompressor, readHeader, readLines } from "./format.ts";
import { restoreInto } from "./restore.ts";
import { backupText } from "./write.ts";

type Database = Pick<Config, "databaseUrl" | "dataDir">;

/** Rows, by table. */
export type RowCounts = Map<string, number>;

/** Writes one instant of the database, while servers go on writing to it. An error of `output` is thrown as it is. */
export async function writeBackup(database: Database, output: Writable): Promise<RowCounts> {
  const counts: RowCounts = new Map();
  const gzip = createCompressor();
  const written = pipeline(gzip, output);
  const read = runCommandTransaction(database, "read", async (snapshot) => {
    for await (const text of backupText(snapshot, counts)) {
      if (!gzip.destroyed && !gzip.write(text)) await once(gzip, "drain").catch(() => undefined);
      if (gzip.destroyed) return;
    }
  });
  // Never ended after an error, so that what did get out cannot pass for a whole backup.
  await Promise.all([
    written,
    read.then(
      () => gzip.end(),
      (error: unknown) => gzip.destroy(error as Error),
    ),
  ]);
  return counts;
}

/** All or nothing. What is no backup of this version's is refused before the database is opened. */
export async function restoreBackup(database: Database, file: AsyncIterable<Uint8Array>, replace: boolean) {
  const lines = readLines(file);
  try {
    const header = readHeader((await lines.next()).value);
    const counts = await runCommandTransaction(database, "create", (db) =>
      restoreInto(db, header, lines, replace),
    );
    return { counts, takenAt: header.takenAt };
  } finally {
    await lines.return(undefined);
  }
}
