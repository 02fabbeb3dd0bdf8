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
const QUOTED = /^"(?:[^"]|"")*"$/;
/** After a quoted cell, one word, or several with no number among them. */
const FIRST_SEPARATOR = /^(?:"(?:[^"]|"")*"|[^ \t;,]*|[^\d\t;,]*) *([\t;,])/;
const TYPED = /^(\S*)\s*(\S*)\s*(\S*)\s*(.*)$/s;
/** A spreadsheet pads every row to the width of its widest. */
const PADDING = /^[\s;,]+|(?<![\s;,])[\s;,]+$/g;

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
