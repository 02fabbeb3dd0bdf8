import { printableName } from "../../text/printable.ts";
import { ROSTER_LIMITS } from "../fighter.ts";
import { randomFightersFor } from "../random-fighters.ts";
import { parseRow, rowText, splitRow } from "./cells.ts";
import { nameCells } from "./columns.ts";
import { looksLikeFighterRow, parseHeroClass } from "./fighter-row.ts";
import { parseHeader, type RosterHeader } from "./header.ts";
import { stripListMarker, type RosterLine } from "./lines.ts";
import { createProblem, type ParsedRoster } from "./problems.ts";

/** Longer than this, a line is a sentence. */
const LONGEST_NAME = 60;
const TITLE = /^\s*#+ |:[\s;,]*$|^sep=|^[\s;,|"]{0,20}total\b/i;
/** With nothing but a space or a column's edge after it, a number may also be part of a name. */
const BARE_NUMBER = /^[\s|]*\d{1,4}[\s;,|]+/;
const NOT_A_NAME = /^[\p{N}\p{P}\s]*$|[{}=]/u;
const BETWEEN_NAMES = /[\t;,]| (?:and|et|&) (?=[^\t;,]*$)/;

const holdsClass = ({ text }: RosterLine): boolean => text.split(/[\s;,|"]+/, 20).some(parseHeroClass);
const isMarked = ({ text }: RosterLine): boolean => stripListMarker(text) !== text;

/** Where the names begin: under a header, at the first of its bullets, or at the top. */
function startOf(lines: readonly RosterLine[]): { start: number; header?: RosterHeader } {
  for (const [index, { text }] of lines.slice(0, 10).entries()) {
    const header = parseHeader(text);
    if (header?.roles.includes("name")) return { start: index + 1, header };
  }
  const bullets = lines.filter(isMarked).length;
  return { start: 2 * bullets > lines.length ? lines.findIndex(isMarked) : 0 };
}

function namesOn(lines: readonly RosterLine[], header: RosterHeader | undefined): string[] {
  if (header && header.roles.length > 1 && header.separator !== " ")
    return lines.map(({ text }) => nameCells(splitRow(header.separator, text), header.roles).join(" "));
  const [only] = lines;
  const isNumbered = lines.every(({ text }) => BARE_NUMBER.test(text));
  const items = only && lines.length === 1 ? only.text.split(BETWEEN_NAMES) : lines.map(({ text }) => text);
  return items.map((item) => {
    const { cells, separator } = parseRow(stripListMarker(isNumbered ? item.replace(BARE_NUMBER, "") : item));
    return cells.filter(Boolean).join(separator === "," ? ", " : " ");
  });
}

/** A plain list of names, with classes and numbers drawn for them. Undefined if it is anything else. */
export function parseNameList(all: readonly RosterLine[], seed: number): ParsedRoster | undefined {
  const end = all.findIndex(({ text }) => rowText(parseRow(text)) === "0");
  const lines = end < 0 ? all : all.slice(0, end);
  const { start, header } = startOf(lines);
  const listed = new Set(lines.slice(start).filter(({ text }) => !TITLE.test(text)));
  const entries = [...listed];
  // A roster with mistakes is reported as such, so that random numbers never replace its author's.
  const isRoster = header
    ? header.roles.some((role) => role === "lives" || role === "strength")
    : entries.some(({ text }) => looksLikeFighterRow(parseRow(text)));
  if (isRoster || 2 * entries.filter(holdsClass).length >= entries.length) return undefined;

  const names = namesOn(entries, header).flatMap((name) => printableName(name) ?? []);
  if (names.length < ROSTER_LIMITS.fewestFighters) return undefined;
  if (names.some((name) => name.length > LONGEST_NAME || NOT_A_NAME.test(name))) return undefined;
  if (names.length > ROSTER_LIMITS.fighters)
    return {
      fighters: undefined,
      problems: [createProblem("too-many-fighters", entries[ROSTER_LIMITS.fighters]?.number)],
    };
  const skipped = lines
    .filter((line) => !listed.has(line))
    .map(({ number, text }) => createProblem("title", number, rowText(parseRow(text))));
  return { fighters: randomFightersFor(names, seed), problems: [...skipped, createProblem("drawn")] };
}
