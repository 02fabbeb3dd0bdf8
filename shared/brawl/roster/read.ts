import { decode } from "../../text/decode.ts";
import { ROSTER_LIMITS, shortened, type Fighter } from "../fighter.ts";
import { rowOf, type Row } from "./cells.ts";
import { classOf, fighterOf } from "./line.ts";
import { isError, SEVERITIES, type Cause, type Problem, type Report } from "./problems.ts";

export interface Reading {
  /** Undefined if any of the problems is an error. */
  fighters: Fighter[] | undefined;
  /** In the order of their lines, those about the whole roster last. */
  problems: Problem[];
}

export const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
/** Beyond this, it is not a title but some other file. */
const LONGEST_TITLE = 100;
const HAS_CONTENT = /[^\s;,"\p{Cc}\p{Cf}]/u;
const NUMBER = /^[-+]?\d+([.,]\d+)?$/;
const TWO_NUMBERS = /(?:^|\s)[-+]?\d+(?:[.,]\d+)?\s+[-+]?\d+(?:[.,]\d+)?(?!\S)/;

/** Padding and invisible characters count for nothing. */
export const isBlank = (line: string): boolean => !line || !HAS_CONTENT.test(line);

const problem = (cause: Cause, line?: number, found = ""): Problem => ({
  severity: SEVERITIES[cause],
  line,
  cause,
  found: shortened(found),
});

const refused = (cause: Cause): Reading => ({ fighters: undefined, problems: [problem(cause)] });

const wordsOf = ({ cells }: Row): string => cells.filter(Boolean).join(" ");

const hasTwoNumbers = (parts: readonly string[]): boolean =>
  parts.some((part, index) => NUMBER.test(part) && NUMBER.test(parts[index + 1] ?? ""));

/**
 * Tells a first fighter with a mistake from a title. A fighter has two numbers side by side, whatever its class
 * is spelt like; or else a class, and a number in the place of its lives or, before a name, of its strength.
 */
function isMeantAsFighter(row: Row): boolean {
  const [first, lives = "", strength = "", ...tail] = row.cells;
  const phrases = row.separator === " " ? [wordsOf(row)] : row.cells;
  if (hasTwoNumbers(row.cells.filter(Boolean)) || phrases.some((phrase) => TWO_NUMBERS.test(phrase)))
    return true;
  return classOf(first) !== undefined && (/\d/.test(lives) || (/\d/.test(strength) && tail.some(Boolean)));
}

/** The number of the first line from `start` on that opens like a fighter's. It looks no further than a roster goes. */
function fighterAfter(lines: readonly string[], start: number): number | undefined {
  const found = lines.slice(start, start + ROSTER_LIMITS.fighters).findIndex((line) => {
    const row = rowOf(line);
    return classOf(row.cells[0]) !== undefined && isMeantAsFighter(row);
  });
  return found < 0 ? undefined : start + found + 1;
}

function readLines(lines: readonly string[]): Reading {
  const fighters: Fighter[] = [];
  const problems: Problem[] = [];
  let [entries, lives] = [0, 0];

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (isBlank(line)) continue;
    const row = rowOf(line);
    const [first] = row.cells;
    if (!first) continue;
    const report: Report = (cause, found) => problems.push(problem(cause, index + 1, found));
    // Above the first fighter, a date such as 01/02 is a title.
    if (entries > 0 ? first.startsWith("0") : first === "0") {
      const ignored = fighterAfter(lines, index + 1);
      if (ignored) report("fighter-in-comment", String(ignored));
      break;
    }
    if (entries === 0 && problems.length < LONGEST_TITLE && !isMeantAsFighter(row)) {
      report(classOf(first) ? "class-in-title" : "title", wordsOf(row));
      continue;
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
  if (entries < ROSTER_LIMITS.fewestFighters) problems.push(problem("too-few-fighters"));
  return { fighters: problems.some(isError) ? undefined : fighters, problems };
}

const readText = (text: string): Reading =>
  text.includes("\0") ? refused("not-text") : readLines(text.split(LINE_END));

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

export const readRoster = (text: string): Reading =>
  text.length > ROSTER_LIMITS.bytes || bytesIn(text) > ROSTER_LIMITS.bytes
    ? refused("too-large")
    : readText(text);

export const readRosterFile = (bytes: Uint8Array): Reading =>
  bytes.length > ROSTER_LIMITS.bytes ? refused("too-large") : readText(decode(bytes));
