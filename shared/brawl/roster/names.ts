import { printableName } from "../../text/printable.ts";
import { drawFighters } from "../draw.ts";
import { ROSTER_LIMITS } from "../fighter.ts";
import { cutAt, rowOf, wordsOf } from "./cells.ts";
import { nameIn } from "./columns.ts";
import { headerOf, type Header } from "./header.ts";
import { classOf, isMeantAsFighter } from "./line.ts";
import { unmarked, type Line } from "./lines.ts";
import { problem, type Reading } from "./problems.ts";

/** Longer than this, a line is a sentence. */
const LONGEST_NAME = 60;
const TITLE = /^\s*#+ |:[\s;,]*$|^sep=|^[\s;,|"]{0,20}total\b/i;
/** With nothing but a space or a column's edge after it, a number may also be part of a name. */
const BARE_NUMBER = /^[\s|]*\d{1,4}[\s;,|]+/;
const NOT_A_NAME = /^[\p{N}\p{P}\s]*$|[{}=]/u;
const BETWEEN_NAMES = /[\t;,]| (?:and|et|&) (?=[^\t;,]*$)/;

const holdsClass = ({ text }: Line): boolean => text.split(/[\s;,|"]+/, 20).some(classOf);
const isMarked = ({ text }: Line): boolean => unmarked(text) !== text;

/** Where the names begin: under a header, at the first of its bullets, or at the top. */
function startOf(lines: readonly Line[]): { start: number; header?: Header } {
  for (const [index, { text }] of lines.slice(0, 10).entries()) {
    const header = headerOf(text);
    if (header?.roles.includes("name")) return { start: index + 1, header };
  }
  const bullets = lines.filter(isMarked).length;
  return { start: 2 * bullets > lines.length ? lines.findIndex(isMarked) : 0 };
}

function namesOn(lines: readonly Line[], header: Header | undefined): string[] {
  if (header && header.roles.length > 1 && header.separator !== " ")
    return lines.map(({ text }) => nameIn(cutAt(header.separator, text), header.roles).join(" "));
  const [only] = lines;
  const isNumbered = lines.every(({ text }) => BARE_NUMBER.test(text));
  const items = only && lines.length === 1 ? only.text.split(BETWEEN_NAMES) : lines.map(({ text }) => text);
  return items.map((item) => {
    const { cells, separator } = rowOf(unmarked(isNumbered ? item.replace(BARE_NUMBER, "") : item));
    return cells.filter(Boolean).join(separator === "," ? ", " : " ");
  });
}

/** A plain list of names, with classes and numbers drawn for them. Undefined if it is anything else. */
export function readNames(all: readonly Line[], seed: number): Reading | undefined {
  const end = all.findIndex(({ text }) => wordsOf(rowOf(text)) === "0");
  const lines = end < 0 ? all : all.slice(0, end);
  const { start, header } = startOf(lines);
  const listed = new Set(lines.slice(start).filter(({ text }) => !TITLE.test(text)));
  const entries = [...listed];
  // A roster with mistakes is to be mended: what its author chose is not drawn again.
  const isRoster = header
    ? header.roles.some((role) => role === "lives" || role === "strength")
    : entries.some(({ text }) => isMeantAsFighter(rowOf(text)));
  if (isRoster || 2 * entries.filter(holdsClass).length >= entries.length) return undefined;

  const names = namesOn(entries, header).flatMap((name) => printableName(name) ?? []);
  if (names.length < ROSTER_LIMITS.fewestFighters) return undefined;
  if (names.some((name) => name.length > LONGEST_NAME || NOT_A_NAME.test(name))) return undefined;
  if (names.length > ROSTER_LIMITS.fighters)
    return {
      fighters: undefined,
      problems: [problem("too-many-fighters", entries[ROSTER_LIMITS.fighters]?.number)],
    };
  const skipped = lines
    .filter((line) => !listed.has(line))
    .map(({ number, text }) => problem("title", number, wordsOf(rowOf(text))));
  return { fighters: drawFighters(names, seed), problems: [...skipped, problem("drawn")] };
}
