import { decodeTextFile } from "../../text/decode.ts";
import { ROSTER_LIMITS, type BrawlFighter } from "../fighter.ts";
import { parseRow, rowText, type RosterRow } from "./cells.ts";
import { parseRowWithHeader } from "./columns.ts";
import { looksLikeFighterRow, parseFighter, parseHeroClass } from "./fighter-row.ts";
import { parseHeader, type RosterHeader } from "./header.ts";
import { contentLines, stripListMarker, type RosterLine } from "./lines.ts";
import { parseNameList } from "./name-list.ts";
import {
  createProblem,
  isError,
  type ParsedRoster,
  type ProblemCause,
  type ReportProblem,
  type RosterProblem,
} from "./problems.ts";

/** Beyond this, it is not a title but some other file. */
const LONGEST_TITLE = 100;

const refused = (cause: ProblemCause): ParsedRoster => ({
  fighters: undefined,
  problems: [createProblem(cause)],
});

/** A line's cells in the usual order, whatever the header's, and without a bullet before its class. */
function usualRow(text: string, header: RosterHeader | undefined): RosterRow {
  const read = (line: string) => (header && parseRowWithHeader(header, line)) ?? parseRow(line);
  const [row, item] = [read(text), stripListMarker(text)];
  if (item === text || parseHeroClass(row.cells[0])) return row;
  return [read(item)].find(({ cells }) => parseHeroClass(cells[0])) ?? row;
}

/** The number of the first of these lines that opens like a fighter's. */
const firstFighter = (lines: readonly RosterLine[], header: RosterHeader | undefined): number | undefined =>
  lines.find(({ text }) => {
    const row = usualRow(text, header);
    return parseHeroClass(row.cells[0]) !== undefined && looksLikeFighterRow(row);
  })?.number;

function readLines(lines: readonly RosterLine[]): ParsedRoster {
  const fighters: BrawlFighter[] = [];
  const problems: RosterProblem[] = [];
  let [entries, lives] = [0, 0];
  let header: RosterHeader | undefined;
  let missingColumn: RosterProblem | undefined;

  for (const [index, { number, text }] of lines.entries()) {
    const row = usualRow(text, header);
    const [first = ""] = row.cells;
    const report: ReportProblem = (cause, found) => problems.push(createProblem(cause, number, found));
    // Above the first fighter, a date such as 01/02 is a title.
    if (entries > 0 ? first.startsWith("0") : first === "0") {
      const ignored = firstFighter(lines.slice(index + 1), header);
      if (ignored) report("fighter-in-comment", String(ignored));
      break;
    }
    if (problems.length < LONGEST_TITLE && !looksLikeFighterRow(row)) {
      const found = parseHeader(text);
      if (found && !found.missing) {
        header = found;
        report("header", header.others.join(", "));
        for (const heading of header.guessed) report("guessed-column", heading);
        continue;
      }
      if (entries === 0) {
        if (found) missingColumn = createProblem("missing-column", number, found.missing);
        report(parseHeroClass(first) ? "class-in-title" : "title", rowText(parseRow(text)));
        continue;
      }
    }
    if (++entries > ROSTER_LIMITS.fighters) {
      report("too-many-fighters");
      break;
    }
    const fighter = parseFighter(row, report);
    if (!fighter) continue;
    fighters.push(fighter);
    if (lives <= ROSTER_LIMITS.lives && (lives += fighter.lives) > ROSTER_LIMITS.lives)
      report("too-many-lives");
  }
  // Every line below would only repeat it.
  if (missingColumn && !header && fighters.length === 0)
    return { fighters: undefined, problems: [missingColumn, createProblem("no-fighter")] };
  if (entries < ROSTER_LIMITS.fewestFighters)
    problems.push(createProblem(entries === 0 ? "no-fighter" : "too-few-fighters"));
  return { fighters: problems.some(isError) ? undefined : fighters, problems };
}

function readText(text: string, seed: number | undefined): ParsedRoster {
  if (text.includes("\0")) return refused("not-text");
  const lines = contentLines(text);
  const roster = readLines(lines);
  return roster.fighters || seed === undefined ? roster : (parseNameList(lines, seed) ?? roster);
}

/** With a `seed`, a plain list of names is a roster too. */
export const readRoster = (text: string, seed?: number): ParsedRoster =>
  text.length > ROSTER_LIMITS.bytes || new TextEncoder().encode(text).length > ROSTER_LIMITS.bytes
    ? refused("too-large")
    : readText(text, seed);

export const readRosterFile = (bytes: Uint8Array, seed?: number): ParsedRoster =>
  bytes.length > ROSTER_LIMITS.bytes ? refused("too-large") : readText(decodeTextFile(bytes), seed);
