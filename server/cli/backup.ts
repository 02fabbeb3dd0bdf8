import { plural } from "../../shared/text/plural.ts";
import { StartError } from "../config/config.ts";
import { restoreBackup, writeBackup, type RowCounts } from "../store/backup/index.ts";
import { errorCodeOf } from "../store/engine.ts";
import { readArguments, usageError } from "./arguments.ts";
import { writeError, writeNewFile } from "./new-file.ts";
import { readChunks } from "./read-input.ts";
import { DATABASE_FLAGS, withDatabase } from "./settings.ts";

function describeCounts(counts: RowCounts): string {
  const some = (thing: string) => {
    const count = counts.get(`${thing}s`) ?? 0;
    return `${count} ${plural("en", count, thing, `${thing}s`)}`;
  };
  return `${some("profile")} and ${some("replay")}`;
}

function onlyFile(command: string, [path, extra]: string[]): string {
  if (!path || extra !== undefined) throw usageError(`${command} takes one file`);
  if (path === "-" && (command === "backup" ? process.stdout : process.stdin).isTTY)
    throw usageError(`${command} - needs a pipe or a file, not a terminal`);
  return path;
}

export async function backup(args: string[]): Promise<void> {
  const { positionals, values } = readArguments(args, DATABASE_FLAGS);
  const path = onlyFile("backup", positionals);
  const counts = await withDatabase(values, (config) =>
    path === "-"
      ? writeBackup(config, process.stdout).catch((error: unknown) => {
          throw error instanceof StartError ? error : writeError("Standard output", errorCodeOf(error));
        })
      : writeNewFile(path, (file) => writeBackup(config, file)),
  );
  // Standard output may be the backup.
  console[path === "-" ? "error" : "log"](`Backed up ${describeCounts(counts)}.`);
}

export async function restore(args: string[]): Promise<void> {
  const { positionals, values, flags } = readArguments(args, DATABASE_FLAGS, ["replace"]);
  const file = readChunks(onlyFile("restore", positionals));
  const { counts, takenAt } = await withDatabase(values, (config) =>
    restoreBackup(config, file, flags.replace === true),
  );
  console.log(`Restored ${describeCounts(counts)}, as of ${takenAt}.`);
}
