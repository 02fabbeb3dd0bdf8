import { withoutInvisibles } from "../../text/printable.ts";

/** A line cut into its class, lives and strength, and then whatever cells follow. */
export interface Row {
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
const BARRED = /^\s*\||^\p{L}+ *(?:\| *\d+ *){2}\|/u;
const EMPHASISED = /^(\*\*|[*`])([^*`]+)\1$/;

export const unquoted = (cell: string): string =>
  cell.startsWith('"') && QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;

/** A line may hold 260,000 cells, so only those that open with a quote meet a pattern. */
function splitAt(separator: string, line: string): Row {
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
    cells.push(unquoted(text));
  }
  return { cells, separator, hasOpenQuote };
}

function splitBarred(line: string): Row {
  const cells = line
    .replaceAll("\\|", "\0")
    .replace(/^\s*\|/, "")
    .split("|")
    .map((cell) => cell && cell.trim().replace(EMPHASISED, "$2").replaceAll("\0", "|"));
  return { cells, separator: "|", hasOpenQuote: false };
}

function fromFirstCell(row: Row): Row {
  const first = row.cells.findIndex(Boolean);
  return { ...row, cells: first < 0 ? [] : row.cells.slice(first) };
}

function splitTyped(line: string): Row {
  const [, ...parts] = TYPED.exec(line) ?? [];
  const cells = parts.map((part, index) => (index < 3 ? unquoted(part) : part));
  return { cells: line ? cells : [], separator: " ", hasOpenQuote: false };
}

/**
 * A tidied line, with no header to go by. What follows the class tells the separator, so a typed name may hold commas
 * and semicolons. A blank line has no cells.
 */
export function rowOf(line: string): Row {
  if (BARRED.test(line)) return fromFirstCell(splitBarred(line));
  const bare = line.replace(PADDING, "$1");
  const separator = FIRST_SEPARATOR.exec(bare)?.[1];
  if (!separator) return splitTyped(bare);
  const row = fromFirstCell(splitAt(separator, bare));
  // Tabs are also typed to line things up, any number of them, and mixed with spaces.
  const isTable = row.cells.length > 3 && row.cells.slice(0, 3).every((cell) => /^\S+( \d{3})*$/.test(cell));
  return separator === "\t" && !isTable ? splitTyped(bare) : row;
}

export function tidied(written: string): string {
  const line = withoutInvisibles(written).replace(/[^\S\t]+/g, " ");
  const bare = line.replace(PADDING, "$1");
  // A sheet with whole lines in one column saves each as one cell, in quotes if need be.
  return QUOTED.test(bare) ? unquoted(bare) : line;
}

export const SEPARATORS = ["\t", ";", ",", "|", " "] as const;

/** Every cell of a tidied line, each in its column. Spaces cut it into words. */
export function cutAt(separator: string, line: string): Row {
  if (separator === "|") return splitBarred(line);
  if (separator !== " ") return splitAt(separator, line);
  return { cells: line.replace(PADDING, "$1").split(/\s+/), separator, hasOpenQuote: false };
}

export const wordsOf = ({ cells }: Row): string => cells.filter(Boolean).join(" ");
