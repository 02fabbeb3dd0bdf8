import { existsSync, readFileSync, statSync } from "node:fs";
import { distance } from "fastest-levenshtein";
import { decodeTextFile } from "../../shared/text/decode.ts";
import { StartError, type RawSettings } from "../config/config.ts";
import { DEFAULT_SETTINGS_FILE, SETTING_NAMES, SETTINGS } from "../config/settings.ts";
import { readError } from "./read-input.ts";

/** Compose's grammar, since it reads the same file. Node's own parser drops bad lines, and spoils `"C:\new"` and `a#b`. */
const LINE = /^(?:export\s+)?([\w.-]+)\s*=(?:\s*"([^"]*)"|\s*'([^']*)'|(?!\s*["'“”‘’«])(.*?))(?:\s+#.*)?$/;

/** A folder of that name is Python's. */
const isFile = (path: string) => existsSync(path) && !statSync(path).isDirectory();

function readText(path: string): string {
  try {
    return decodeTextFile(readFileSync(path));
  } catch (error) {
    throw readError(path, error);
  }
}

/** A line may hold a password, so none is quoted. */
function explainBadLine(line: string): string {
  if (/[\0\ufffd]/.test(line) || /^[^\s!-~]+$/.test(line))
    return "is not in the encoding of the rest, as after PowerShell's >>. Save the file again as UTF-8";
  if (/^[\w\s]+=\s*["'“”‘’«]/.test(line)) return "must have straight quotes around its whole value, or none";
  return "must be NAME=value, or a comment that starts with #";
}

/** The file is shared with Compose, and maybe with other programs, so a name that is no setting is no mistake. */
function warnIfMisspelt(name: string, place: string): void {
  const meant = SETTING_NAMES.find((known) => distance(name, known) <= 2);
  if (meant) console.error(`${name} in ${place} is no setting, and is passed over. Did you mean ${meant}?`);
}

/** The settings in the file at `path`, or else in the usual one if it is there. */
export function readSettingsFile(path: string | undefined): RawSettings {
  if (path === undefined && !isFile(DEFAULT_SETTINGS_FILE)) {
    // As Notepad saves it, while Windows hides the ending.
    if (isFile(`${DEFAULT_SETTINGS_FILE}.txt`))
      throw new StartError(
        `Rename ${DEFAULT_SETTINGS_FILE}.txt to ${DEFAULT_SETTINGS_FILE}, or it is not read.`,
      );
    return {};
  }
  const file = path ?? DEFAULT_SETTINGS_FILE;
  const raw: RawSettings = {};
  const lines = readText(file).split(/\r\n?|\n/);
  for (const [index, line] of lines.map((each) => each.trim()).entries()) {
    const place = `${file} (line ${index + 1})`;
    if (!line || line.startsWith("#")) continue;
    const [, written, doubleQuoted, singleQuoted, bare] = (!line.includes("\0") && LINE.exec(line)) || [];
    if (!written) throw new StartError(`${place} ${explainBadLine(line)}.`);
    const name = written.toUpperCase().replaceAll("-", "_");
    if (!(name in SETTINGS)) warnIfMisspelt(name, place);
    else if (/\$\{|(^|\/)\$[A-Z_]+(\/|$)/.test(doubleQuoted ?? bare ?? ""))
      throw new StartError(
        `${written} in ${place} names a variable, which is not expanded: write its value.`,
      );
    else raw[name] = { text: doubleQuoted ?? singleQuoted ?? bare ?? "", label: `${written} in ${place}` };
  }
  return raw;
}
