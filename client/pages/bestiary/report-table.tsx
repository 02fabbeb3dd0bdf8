import { reportPageHtml } from "../../../shared/battle/report/html.ts";
import { winRateColour, type Report } from "../../../shared/battle/report/types.ts";
import { downloadFile } from "../../platform/download.ts";
import { Button } from "../../ui/button.tsx";
import { bestiaryTexts } from "./texts.ts";

export const ReportTable = ({ report: { title, summary, columns, groups } }: { report: Report }) => (
  <div class="report" data-testid="report">
    <p role="status">{summary}</p>
    <div class="report-rows" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" class={column.kind}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ heading, rows }, group) => (
          <tbody key={group}>
            {heading && (
              <tr>
                <th scope="rowgroup" colSpan={columns.length}>
                  {heading}
                </th>
              </tr>
            )}
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map(({ text, share }, index) => (
                  <td
                    key={index}
                    class={columns[index]?.kind}
                    style={share === undefined ? undefined : { background: winRateColour(share) }}
                  >
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  </div>
);

interface ActionsProps {
  /** Undefined while there is none to save. */
  report: Report | undefined;
  fileName: string;
  onReroll: () => void;
}

export function ReportActions({ report, fileName, onReroll }: ActionsProps) {
  const t = bestiaryTexts();
  return (
    <div class="row report-actions">
      <Button testId="reroll" repeats onPress={onReroll}>
        {t.reroll}
      </Button>
      <Button
        testId="save-report"
        disabled={!report}
        onPress={() => report && downloadFile(fileName, reportPageHtml(report), "text/html")}
      >
        {t.download}
      </Button>
    </div>
  );
}
