import { useState } from "preact/hooks";
import { lineLabel, problemCauseText } from "../../../../shared/brawl/roster/problem-texts.ts";
import { isError } from "../../../../shared/brawl/roster/problems.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { ClassCounts, rosterSummary } from "../roster-summary.tsx";
import { brawlTexts, currentLanguage } from "../texts.ts";
import { hasRandomStats, parsedDraft, removedBlankLineCount, rosterDraft } from "./draft.ts";
import { RandomStatsPanel } from "./random-stats.tsx";

/** Thousands at once would slow every keystroke. The field marks them all. */
const PROBLEMS_AT_A_TIME = 40;

/** The draft's errors and warnings. Errors come first, and each links to its line. */
export function RosterProblems({ onLine }: { onLine: (line: number) => void }) {
  const t = brawlTexts();
  const [shown, setShown] = useState(PROBLEMS_AT_A_TIME);
  const { fighters, problems } = parsedDraft.value;
  if (!rosterDraft.value.trim()) return <p>{t.editor.empty}</p>;
  const errors = problems.filter(isError);
  const sorted = [...errors, ...problems.filter((each) => !isError(each) && each.cause !== "drawn")];
  return (
    <>
      <p class={`row roster-verdict ${fighters ? "sound" : ""}`} role="status" data-testid="roster-verdict">
        <Icon name={fighters ? "check" : "careful"} />
        {fighters ? rosterSummary(fighters) : t.errors(errors.length)}
      </p>
      {fighters &&
        (hasRandomStats.value ? (
          <RandomStatsPanel fighters={fighters} />
        ) : (
          <ClassCounts fighters={fighters} />
        ))}
      {removedBlankLineCount.value > 0 && <p class="quiet">{t.editor.collapsed}</p>}
      {sorted.slice(0, shown).map((problem, index) => (
        <Button
          key={index}
          look="bare"
          class={`roster-problem is-${problem.severity}`}
          testId="roster-problem"
          onPress={() => onLine(problem.line ?? 1)}
        >
          {problem.line && <b>{lineLabel(problem.line, currentLanguage())} </b>}
          {problemCauseText(problem, currentLanguage())}
        </Button>
      ))}
      {sorted.length > shown && (
        <Button onPress={() => setShown(2 * shown)}>
          {t.editor.more(Math.min(shown, sorted.length - shown))}
        </Button>
      )}
    </>
  );
}
