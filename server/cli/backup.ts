import { plural } from "../../shared/text/plural.ts";
import { StartError } from "../config/config.ts";
import { restoreBackup, writeBackup, type RowCounts } from "../store/backup/index.ts";
import { errorCodeOf } from "../store/engine.ts";
import { usageError } from "./arguments.ts";
import { writeError, writeNewFile } from "./atomic-write.ts";
import { readChunks } from "./read-input.ts";
import { withDatabase, type FlagValues } from "./settings.ts";

function describeCounts(counts: RowCounts): string {
  const some = (thing: string) => {
    const count = counts.get(`${thing}s`) ?? 0;
    return `${count} ${plural("en", count, thing, `${thing}s`)}`;
  };
  return `${some("profile")} and ${some("replay")}`;
}

function checkPath(command: "backup" | "restore", path: string): void {
  if (!path) throw usageError(`${command} takes one file`);
  if (path === "-" && (command === "backup" ? process.stdout : process.stdin).isTTY)
    throw usageError(`${command} - needs a pipe or a file, not a terminal`);
}

export async function backup(path: string, flags: FlagValues): Promise<void> {
  checkPath("backup", path);
  const counts = await withDatabase(flags, (config) =>
    path === "-"
      ? writeBackup(config, process.stdout).catch((error: unknown) => {
          throw error instanceof StartError ? error : writeError("Standard output", errorCodeOf(error));
        })
      : writeNewFile(path, (file) => writeBackup(config, file)),
  );
  // Standard output may be the backup.
  console[path === "-" ? "error" : "log"](`Backed up ${describeCounts(counts)}.`);
}

export async function restore(path: string, flags: FlagValues & { replace?: boolean }): Promise<void> {
  checkPath("restore", path);
  const file = readChunks(path);
  const { counts, takenAt } = await withDatabase(flags, (config) =>
    restoreBackup(config, file, flags.replace === true),
  );
  console.log(`Restored ${describeCounts(counts)}, as of ${takenAt}.`);
}
