export interface ReportCell {
  text: string;
  /** A win rate from 0 to 1, to shade the cell by. */
  share?: number;
}

export interface ReportColumn {
  title: string;
  kind: "number" | "text";
}

export interface RowGroup {
  heading?: string;
  rows: ReportCell[][];
}

/** A simulation's result as one table of plain text, for a terminal, an HTML file and the bestiary page alike. */
export interface Report {
  language: string;
  title: string;
  summary: string;
  columns: ReportColumn[];
  groups: RowGroup[];
}

/** Blue for a winner, orange for a loser: told apart with any kind of colour vision. */
export function winRateColour(share: number): string {
  const opacity = Math.round(Math.abs(share - 1 / 2) * 110);
  return `rgb(${share > 1 / 2 ? "63 169 255" : "255 138 43"} / ${opacity}%)`;
}
