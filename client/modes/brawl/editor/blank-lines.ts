import { isBlank, LINE_END } from "../../../../shared/brawl/roster/lines.ts";

/** A browser lays out every line of a field at each key, and a spreadsheet may save 65,000 empty rows. */
export const COLLAPSE_ABOVE_LINES = 5000;

/** Normalises line ends. Past `COLLAPSE_ABOVE_LINES`, each run of blank lines becomes a single one. */
export function collapseBlankLines(text: string): { text: string; linesRemoved: number } {
  const lines = text.split(LINE_END);
  const kept =
    lines.length > COLLAPSE_ABOVE_LINES
      ? lines.filter((line, index) => index === 0 || !isBlank(line) || !isBlank(lines[index - 1] ?? ""))
      : lines;
  return { text: kept.join("\n"), linesRemoved: lines.length - kept.length };
}
