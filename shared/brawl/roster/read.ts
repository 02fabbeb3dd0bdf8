import { decode } from "../../text/decode.ts";
import { ROSTER_LIMITS, type Fighter } from "../fighter.ts";
import { rowOf, wordsOf, type Row } from "./cells.ts";
import { rowUnder } from "./columns.ts";
import { headerOf, type Header } from "./header.ts";
import { classOf, fighterOf, isMeantAsFighter } from "./line.ts";
import { linesOf, unmarked, type Line } from "./lines.ts";
import { readNames } from "./names.ts";
import { isError, problem, type Cause, type Problem, type Reading, type Report } from "./problems.ts";

/** Beyond this, it is not a title but some other file. */
const LONGEST_TITLE = 100;

const refused = (cause: Cause): Reading => ({ fighters: undefined, problems: [problem(cause)] });

/** A line's cells in the usual order, whatever the header's, and without a bullet before its class. */
function usualRow(text: string, header: Header | undefined): Row {
  const read = (line: string) => (header && rowUnder(header, line)) ?? rowOf(line);
  const [row, item] = [read(text), unmarked(text)];
  if (item === text || classOf(row.cells[0])) return row;
  return [read(item)].find(({ cells }) => classOf(cells[0])) ?? row;
}

/** The number of the first of these lines that opens like a fighter's. */
const firstFighter = (lines: readonly Line[], header: Header | undefined): number | undefined =>
  lines.find(({ text }) => {
    const row = usualRow(text, header);
    return classOf(row.cells[0]) !== undefined && isMeantAsFighter(row);
  })?.number;

function readLines(lines: readonly Line[]): Reading {
  const fighters: Fighter[] = [];
  const problems: Problem[] = [];
  let [entries, lives] = [0, 0];
  let header: Header | undefined;
  let lack: Problem | undefined;

  for (const [index, { number, text }] of lines.entries()) {
    const row = usualRow(text, header);
    const [first = ""] = row.cells;
    const report: Report = (cause, found) => problems.push(problem(cause, number, found));
    // Above the first fighter, a date such as 01/02 is a title.
    if (entries > 0 ? first.startsWith("0") : first === "0") {
      const ignored = firstFighter(lines.slice(index + 1), header);
      if (ignored) report("fighter-in-comment", String(ignored));
      break;
    }
    if (problems.length < LONGEST_TITLE && !isMeantAsFighter(row)) {
      const found = headerOf(text);
      if (found && !found.missing) {
        header = found;
        report("header", header.others.join(", "));
        for (const heading of header.guessed) report("guessed-column", heading);
        continue;
      }
      if (entries === 0) {
        if (found) lack = problem("missing-column", number, found.missing);
        report(classOf(first) ? "class-in-title" : "title", wordsOf(rowOf(text)));
        continue;
      }
    }
    if (++entries > ROSTER_LIMITS.fighters) {
      report("too-many-fighters");
      break;
    }
    const fighter = fighterOf(row, report);
    if (!fighter) continue;
    fighters.push(fighter);
    if (lives <= ROSTER_LIMITS.lives && (lives += fighter.lives) > ROSTER_LIMITS.lives)
      report("too-many-lives");
  }
  // Every line below would only repeat it.
  if (lack && !header && fighters.length === 0)
    return { fighters: undefined, problems: [lack, problem("no-fighter")] };
  if (entries < ROSTER_LIMITS.fewestFighters)
    problems.push(problem(entries === 0 ? "no-fighter" : "too-few-fighters"));
  return { fighters: problems.some(isError) ? undefined : fighters, problems };
}

function readText(text: string, seed: number | undefined): Reading {
  if (text.includes("\0")) return refused("not-text");
  const lines = linesOf(text);
  const roster = readLines(lines);
  return roster.fighters || seed === undefined ? roster : (readNames(lines, seed) ?? roster);
}

/** As UTF-8, in which a page sends it. */
function bytesIn(text: string): number {
  let bytes = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isHalf = unit >= 0xd800 && unit < 0xe000;
    bytes += unit < 0x80 ? 1 : unit < 0x800 || isHalf ? 2 : 3;
  }
  return bytes;
}

/** With a `seed`, a plain list of names is a roster too. */
export const readRoster = (text: string, seed?: number): Reading =>
  text.length > ROSTER_LIMITS.bytes || bytesIn(text) > ROSTER_LIMITS.bytes
    ? refused("too-large")
    : readText(text, seed);

export const readRosterFile = (bytes: Uint8Array, seed?: number): Reading =>
  bytes.length > ROSTER_LIMITS.bytes ? refused("too-large") : readText(decode(bytes), seed);
