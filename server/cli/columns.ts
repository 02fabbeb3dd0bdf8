const isNumeric = (text: string): boolean => /^-?[\d.]*%?$/.test(text);

/** Rows lined up with spaces, under the first. A column of figures is set to the right. */
export function alignColumns(rows: readonly string[][]): string[] {
  const pads = (rows[0] ?? []).map((_, index) => {
    const cells = rows.map((row) => row[index] ?? "");
    const width = Math.max(...cells.map(({ length }) => length));
    return (text: string) => (cells.slice(1).every(isNumeric) ? text.padStart(width) : text.padEnd(width));
  });
  return rows.map((row) =>
    pads
      .map((pad, index) => pad(row[index] ?? ""))
      .join("  ")
      .trimEnd(),
  );
}
