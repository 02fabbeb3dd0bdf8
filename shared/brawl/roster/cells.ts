import { stripInvisibles } from "../../text/printable.ts";

/** A line cut into its class, lives and strength, and then whatever cells follow. */
export interface RosterRow {
  /** Trimmed and unquoted. Those after the third may be empty. */
  cells: string[];
  /** A space for a typed line, whose fourth cell is all the rest of it. */
  separator: string;
  hasOpenQuote: boolean;
}

const QUOTED = /^"(?:[^"]|"")*"$/;
/** After a quoted cell, one word, or several with no number among them. */
const FIRST_SEPARATOR = /^(?:"(?:[^"]|"")*"|[^ \t;,]*|[^\d\t;,]*) *([\t;,])/;
const TYPED = /^(\S*)\s*(\S*)\s*(\S*)\s*(.*)$/s;
/** A spreadsheet pads every row to the width of its widest. */
const PADDING = /^[\s;,]+|([^\s;,])[\s;,]+$/g;
/** A row of a Markdown table, which may do without its outer bars. */
const MARKDOWN_ROW = /^\s*\||^\p{L}+ *(?:\| *\d+ *){2}\|/u;
const EMPHASISED = /^(\*\*|[*`])([^*`]+)\1$/;

export const unquoteCell = (cell: string): string =>
  cell.startsWith('"') && QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;

/** A line may hold 260,000 cells, so only those that open with a quote meet a pattern. */
function splitAt(separator: string, line: string): RosterRow {
  const quotedCell = new RegExp(` *"(?:[^"]|"")*" *(?=${separator}|$)`, "y");
  const cells: string[] = [];
  let hasOpenQuote = false;
  for (let start = 0, end: number; start <= line.length; start = end + 1) {
    const opensQuote = line[line[start] === " " ? start + 1 : start] === '"';
    quotedCell.lastIndex = start;
    end = opensQuote && quotedCell.test(line) ? quotedCell.lastIndex : line.indexOf(separator, start);
    if (end < 0) end = line.length;
    const text = line.slice(start, end).trim();
    hasOpenQuote ||= opensQuote && !text.includes('"', 1);
    cells.push(unquoteCell(text));
  }
  return { cells, separator, hasOpenQuote };
}

function splitMarkdownRow(line: string): RosterRow {
  const cells = line
    .replaceAll("\\|", "\0")
    .replace(/^\s*\|/, "")
    .split("|")
    .map((cell) => cell && cell.trim().replace(EMPHASISED, "$2").replaceAll("\0", "|"));
  return { cells, separator: "|", hasOpenQuote: false };
}

function fromFirstCell(row: RosterRow): RosterRow {
  const first = row.cells.findIndex(Boolean);
  return { ...row, cells: first < 0 ? [] : row.cells.slice(first) };
}

function splitTyped(line: string): RosterRow {
  const [, ...parts] = TYPED.exec(line) ?? [];
  const cells = parts.map((part, index) => (index < 3 ? unquoteCell(part) : part));
  return { cells: line ? cells : [], separator: " ", hasOpenQuote: false };
}

/**
 * A normalised line, with no header to go by. What follows the class tells the separator, so a typed name may hold commas
 * and semicolons. A blank line has no cells.
 */
export function parseRow(line: string): RosterRow {
  if (MARKDOWN_ROW.test(line)) return fromFirstCell(splitMarkdownRow(line));
  const bare = line.replace(PADDING, "$1");
  const separator = FIRST_SEPARATOR.exec(bare)?.[1];
  if (!separator) return splitTyped(bare);
  const row = fromFirstCell(splitAt(separator, bare));
  // Tabs are also typed to line things up, any number of them, and mixed with spaces.
  const isTable = row.cells.length > 3 && row.cells.slice(0, 3).every((cell) => /^\S+( \d{3})*$/.test(cell));
  return separator === "\t" && !isTable ? splitTyped(bare) : row;
}

export function normaliseLine(written: string): string {
  const line = stripInvisibles(written).replace(/[^\S\t]+/g, " ");
  const bare = line.replace(PADDING, "$1");
  // A sheet with whole lines in one column saves each as one cell, in quotes if need be.
  return QUOTED.test(bare) ? unquoteCell(bare) : line;
}

export const SEPARATORS = ["\t", ";", ",", "|", " "] as const;

/** Every cell of a normalised line, each in its column. Spaces cut it into words. */
export function splitRow(separator: string, line: string): RosterRow {
  if (separator === "|") return splitMarkdownRow(line);
  if (separator !== " ") return splitAt(separator, line);
  return { cells: line.replace(PADDING, "$1").split(/\s+/), separator, hasOpenQuote: false };
}

export const rowText = ({ cells }: RosterRow): string => cells.filter(Boolean).join(" ");
