import { ROSTER_LIMITS } from "../fighter.ts";
import { normaliseLine, parseRow } from "./cells.ts";
import { parseHeroClass } from "./fighter-row.ts";

export interface RosterLine {
  /** From 1. */
  number: number;
  text: string;
}

export const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
const HAS_CONTENT = /[^\s;,"\p{Cc}\p{Cf}]/u;
/** Markdown's rules, empty rows and code fences. */
const MARKDOWN_DECORATION = /^[-=+:|\s]*$|^\s*```\w*\s*$/;
/** A bullet, with a check box or not, or an item's number. */
const LIST_MARKER = /^\s*(?:[-*+–—] (?:\[[ x]\] )?|[•◦▪●·‣☐]|#?0*[1-9]\d{0,3} ?[.):°–-](?!\d))\s*/iu;
const OPENS_CELL = /(?:^|[\t;,])"(?:[^"]|"")*$/;
const CLOSES_CELL = /^(?:[^"]|"")*"(?:[\t;,]|$)/;
const LINES_IN_A_CELL = 10;
/** Reading stops well before this: at a roster's limit, with its titles and headers. */
const MOST_LINES = 3 * ROSTER_LIMITS.fighters;

/** Padding and invisible characters count for nothing. */
export const isBlank = (line: string): boolean => !line || !HAS_CONTENT.test(line);

export const stripListMarker = (text: string): string => text.replace(LIST_MARKER, "");

const hasLoneQuote = (line: string): boolean => line.split('"').length % 2 === 0;

/** The last line of a row that starts at `index`: a spreadsheet puts a cell with line breaks in quotes. */
function endOfRow(lines: readonly string[], index: number): number {
  const line = lines[index] ?? "";
  if (!OPENS_CELL.test(line) || !hasLoneQuote(line)) return index;
  const end = index + 1 + lines.slice(index + 1, index + LINES_IN_A_CELL).findIndex(hasLoneQuote);
  const holdsFighter = lines
    .slice(index + 1, end + 1)
    .some((each) => parseHeroClass(parseRow(normaliseLine(each)).cells[0]));
  return CLOSES_CELL.test(lines[end] ?? "") && !holdsFighter ? end : index;
}

/** The lines that have content, normalised. */
export function contentLines(whole: string): RosterLine[] {
  const written = whole.split(LINE_END);
  const lines: RosterLine[] = [];
  for (let index = 0; index < written.length && lines.length < MOST_LINES; index++) {
    if (isBlank(written[index] ?? "")) continue;
    const start = index;
    index = endOfRow(written, start);
    const text = normaliseLine(written.slice(start, index + 1).join(" "));
    if (!MARKDOWN_DECORATION.test(text)) lines.push({ number: start + 1, text });
  }
  return lines;
}
