import { stripBidiIsolates } from "../../text/bidi.ts";
import type { Report } from "./types.ts";

/** A terminal would obey control characters, and may draw isolates as boxes. */
const printable = (text: string): string => stripBidiIsolates(text).replace(/\p{Cc}/gu, " ");

/** Columns lined up with spaces. A hero's name comes last on its line, where its width on screen does not matter. */
export function reportText({ title, summary, columns, groups }: Report): string {
  const titles = columns.map((column) => column.title);
  const body = groups.map(({ heading, rows }) => ({
    heading,
    rows: rows.map((row) => row.map(({ text }) => text)),
  }));
  const everyRow = [titles, ...body.flatMap(({ rows }) => rows)];
  const widths = columns.map((_, index) =>
    everyRow.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0),
  );
  const line = (row: string[]) =>
    row
      .map((text, index) =>
        text[columns[index]?.kind === "number" ? "padStart" : "padEnd"](widths[index] ?? 0),
      )
      .join("  ")
      .trimEnd();

  const blocks = body.flatMap(({ heading, rows }) => [
    ...(heading ? [heading] : []),
    ...[titles, ...rows].map(line),
    "",
  ]);
  return [title, "", ...blocks, summary].map(printable).join("\n");
}
