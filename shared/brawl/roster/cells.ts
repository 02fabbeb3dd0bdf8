/** A line cut into its class, lives and strength, and then whatever cells follow. */
export interface Row {
  /** Trimmed and unquoted. Those after the third may be empty. */
  cells: string[];
  /** A space for a typed line, whose fourth cell is all the rest of it. */
  separator: string;
  hasOpenQuote: boolean;
}

/** Pasted from web pages and word processors, or left by joining two files. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|[^\P{Cc}\t]/gu;
const QUOTED = /^"((?:[^"]|"")*)"$/;
/** After a quoted cell, one word, or several with no number among them. */
const FIRST_SEPARATOR = /^(?:"(?:[^"]|"")*"|[^ \t;,]*|[^\d\t;,]*) *([\t;,])/;
const TYPED = /^(\S*)\s*(\S*)\s*(\S*)\s*(.*)$/s;
/** A spreadsheet pads every row to the width of its widest. */
const PADDING = /^[\s;,]+|(?<![\s;,])[\s;,]+$/g;

export const unquoted = (cell: string): string =>
  QUOTED.exec(cell)?.[1]?.replaceAll('""', '"').trim() ?? cell;

function splitAt(separator: string, line: string): Row {
  const cell = new RegExp(` *("(?:[^"]|"")*" *|[^${separator}]*)(${separator}|$)`, "y");
  const cells: string[] = [];
  let hasOpenQuote = false;
  for (;;) {
    const [, text = "", end] = cell.exec(line) ?? [];
    hasOpenQuote ||= text.lastIndexOf('"') === 0;
    cells.push(unquoted(text.trim()));
    if (!end) break;
  }
  const first = cells.findIndex(Boolean);
  return { cells: first < 0 ? [] : cells.slice(first), separator, hasOpenQuote };
}

function splitTyped(line: string): Row {
  const [, ...parts] = TYPED.exec(line) ?? [];
  const cells = parts.map((part, index) => (index < 3 ? unquoted(part) : part));
  return { cells: line ? cells : [], separator: " ", hasOpenQuote: false };
}

/** What follows the class tells the separator, so a typed name may hold commas and semicolons. */
function split(line: string): Row {
  const bare = line.replace(PADDING, "");
  const separator = FIRST_SEPARATOR.exec(bare)?.[1];
  if (!separator) return splitTyped(bare);
  const row = splitAt(separator, bare);
  // Tabs are also typed to line things up, any number of them, and mixed with spaces.
  const isTable = row.cells.length > 3 && row.cells.slice(0, 3).every((cell) => /^\S+( \d{3})*$/.test(cell));
  return separator === "\t" && !isTable ? splitTyped(bare) : row;
}

/** A blank line has no cells. */
export function rowOf(written: string): Row {
  const line = written.replace(INVISIBLE, "").replace(/[^\S\t]+/g, " ");
  // A sheet with whole lines in one column saves each as one cell, in quotes if need be.
  return split(unquoted(line.replace(PADDING, "")));
}
