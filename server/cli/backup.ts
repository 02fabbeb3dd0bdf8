import { StartError } from "../config.ts";
import { backUp, restoreFrom, type Counts } from "../store/backup/index.ts";
import { codeOf } from "../store/engine.ts";
import { misuse, readArguments } from "./arguments.ts";
import { cannotWrite, writeNewFile } from "./new-file.ts";
import { chunksOf } from "./read-input.ts";
import { DATABASE_FLAGS, withDatabase } from "./settings.ts";

function summaryOf(counts: Counts): string {
  const some = (thing: string) => {
    const count = counts.get(`${thing}s`) ?? 0;
    return `${count} ${thing}${count === 1 ? "" : "s"}`;
  };
  return `${some("profile")} and ${some("replay")}`;
}

function onlyFile(command: string, [path, extra]: string[]): string {
  if (!path || extra !== undefined) throw misuse(`${command} takes one file`);
  if (path === "-" && (command === "backup" ? process.stdout : process.stdin).isTTY)
    throw misuse(`${command} - needs a pipe or a file, not a terminal`);
  return path;
}

export async function backup(args: string[]): Promise<void> {
  const { positionals, values } = readArguments(args, DATABASE_FLAGS);
  const path = onlyFile("backup", positionals);
  const counts = await withDatabase(values, (config) =>
    path === "-"
      ? backUp(config, process.stdout).catch((error: unknown) => {
          throw error instanceof StartError ? error : cannotWrite("Standard output", codeOf(error));
        })
      : writeNewFile(path, (file) => backUp(config, file)),
  );
  // Standard output may be the backup.
  console[path === "-" ? "error" : "log"](`Backed up ${summaryOf(counts)}.`);
}

export async function restore(args: string[]): Promise<void> {
  const { positionals, values, flags } = readArguments(args, DATABASE_FLAGS, ["replace"]);
  const file = chunksOf(onlyFile("restore", positionals));
  const { counts, takenAt } = await withDatabase(values, (config) =>
    restoreFrom(config, file, flags.replace === true),
  );
  console.log(`Restored ${summaryOf(counts)}, as of ${takenAt}.`);
}
