import { winRateColour, type Report, type ReportCell, type ReportColumn, type RowGroup } from "./types.ts";

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);

const STYLE = `
body { margin: 2em auto; max-width: 60em; padding: 0 1em; background: #060b1c; color: #f2f7ff; font: 15px/1.4 system-ui, sans-serif; }
h1 { color: #ffc94a; font-family: Palatino, Georgia, serif; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
caption { padding-bottom: 1em; color: #a3b4d6; text-align: left; }
th, td { padding: 0.3em 0.7em; border-bottom: 1px solid #1c2a52; text-align: left; }
thead th { position: sticky; top: 0; background: #060b1c; color: #a3b4d6; }
tbody th { padding-top: 0.8em; background: #101b3e; color: #ffc94a; }
.number { text-align: right; }
`;

function cellHtml({ text, share }: ReportCell, column: ReportColumn | undefined): string {
  const shade = share === undefined ? "" : ` style="background: ${winRateColour(share)}"`;
  return `<td class="${column?.kind ?? "text"}"${shade}>${escapeHtml(text)}</td>`;
}

function groupHtml({ heading, rows }: RowGroup, columns: readonly ReportColumn[]): string[] {
  return [
    "<tbody>",
    ...(heading
      ? [`<tr><th scope="rowgroup" colspan="${columns.length}">${escapeHtml(heading)}</th></tr>`]
      : []),
    ...rows.map((row) => `<tr>${row.map((cell, index) => cellHtml(cell, columns[index])).join("")}</tr>`),
    "</tbody>",
  ];
}

export function reportTableHtml({ summary, columns, groups }: Report): string {
  const titles = columns.map(
    ({ title, kind }) => `<th scope="col" class="${kind}">${escapeHtml(title)}</th>`,
  );
  return [
    "<table>",
    `<caption>${escapeHtml(summary)}</caption>`,
    `<thead><tr>${titles.join("")}</tr></thead>`,
    ...groups.flatMap((group) => groupHtml(group, columns)),
    "</table>",
  ].join("\n");
}

/** A whole page that loads nothing and runs nothing. */
export const reportPageHtml = (report: Report): string => `<!doctype html>
<html lang="${escapeHtml(report.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>downWorld · ${escapeHtml(report.title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escapeHtml(report.title)}</h1>
${reportTableHtml(report)}
</body>
</html>
`;
