import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from "node:fs";
import { join } from "node:path";
import { decodeTextFile } from "../../shared/text/decode.ts";
import type { ContentProblem } from "./problems.ts";

export const FOLDER_LIMITS = { files: 500, entries: 10_000, fileBytes: 1_000_000, totalBytes: 5_000_000 };

export interface ContentFile {
  file: string;
  text: string;
}

/** Hidden files, and what editors, archivers and package managers leave behind. */
const IGNORED_NAME = /^[.~#]|~$|^(node_modules|__MACOSX)$|\.schema\.json$|\.(bak|orig|swp|tmp)(\.jsonc?)?$/i;
const CONTENT_NAME = /\.jsonc?$/i;
const MISNAMED = /\.(jsonc?\.(txt|rtf)|json5|ya?ml)$/i;

const READ_ERRORS: Record<string, string> = {
  ENOENT: "it does not exist. Check the path.",
  ENOTDIR: "it is not a folder. Name the folder that holds the .json files.",
  EACCES: "this user may not read it. Check its permissions.",
};

export interface FolderOptions {
  /** One file may stand in for the folder. */
  acceptsFile?: boolean;
}

/** What `read` makes of every content file in a folder and its subfolders, in the order of their names. */
function walkContentFolder<Source>(
  folder: string,
  read: (file: string, stats: Stats) => Source,
  { acceptsFile }: FolderOptions = {},
): { sources: Source[]; problems: ContentProblem[] } {
  const sources: Source[] = [];
  const problems: ContentProblem[] = [];
  const report = (file: string, message: string, severity: ContentProblem["severity"] = "error") =>
    void problems.push({ severity, file, message });
  const visited = new Set<string>();
  const used = { files: 0, entries: 0, totalBytes: 0 };
  const isOverLimit = () =>
    Object.entries(used).some(([key, count]) => count > FOLDER_LIMITS[key as "files"]);

  function reading(path: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      const { code = "unknown" } = error as NodeJS.ErrnoException;
      report(path, READ_ERRORS[code] ?? `it could not be read (${code}).`);
    }
  }

  function readFile(file: string, stats: Stats): void {
    if (stats.size > FOLDER_LIMITS.fileBytes)
      return report(file, `a file holds ${FOLDER_LIMITS.fileBytes / 1e6} MB at most. Split it in several.`);
    used.files++;
    used.totalBytes += stats.size;
    sources.push(read(file, stats));
  }

  function visit(parent: string): void {
    // A link may lead back to a folder above it.
    const real = realpathSync(parent);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of readdirSync(parent).sort()) {
      if (IGNORED_NAME.test(name) || isOverLimit()) continue;
      used.entries++;
      const path = join(parent, name);
      reading(path, () => {
        // A broken link matters only if it was meant for content.
        if (!CONTENT_NAME.test(name) && !existsSync(path)) return;
        const stats = statSync(path);
        if (stats.isDirectory()) visit(path);
        else if (stats.isFile() && CONTENT_NAME.test(name)) readFile(path, stats);
        else if (MISNAMED.test(name))
          report(path, "it is not read. Save it as JSON, named .json.", "warning");
      });
    }
  }

  reading(folder, () => {
    const stats = statSync(folder);
    if (acceptsFile && stats.isFile()) readFile(folder, stats);
    else visit(folder);
  });
  if (isOverLimit()) {
    const { files, totalBytes, entries } = FOLDER_LIMITS;
    const limits = `${files} content files and ${totalBytes / 1e6} MB, among ${entries} files of any kind`;
    report(folder, `a folder holds at most ${limits}. Is it the right one?`);
    return { sources: [], problems };
  }
  if (sources.length + problems.length === 0) report(folder, "it holds no .json file.", "warning");
  return { sources, problems };
}

export const readContentFolder = (folder: string, options?: FolderOptions) =>
  walkContentFolder(
    folder,
    (file): ContentFile => ({ file, text: decodeTextFile(readFileSync(file)) }),
    options,
  );

/** Changes whenever one of the folder's content files does. It reads none of them. */
export const folderStamp = (folder: string): string =>
  JSON.stringify(
    walkContentFolder(folder, (file, { ino, size, mtimeMs, ctimeMs }) => [file, ino, size, mtimeMs, ctimeMs]),
  );
