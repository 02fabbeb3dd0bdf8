import { useMemo } from "preact/hooks";
import { truncateForDisplay } from "../../../../shared/brawl/fighter.ts";
import { readRoster } from "../../../../shared/brawl/roster/read.ts";
import {
  SAMPLE_ROSTER_NAMES,
  sampleRosterText,
  sampleRosterTitle,
} from "../../../../shared/brawl/sample-rosters.ts";
import { printableName } from "../../../../shared/text/printable.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ClassCounts, rosterSummary } from "../roster-summary.tsx";
import { brawlTexts, currentLanguage } from "../texts.ts";
import { replaceDraft, rosterSeed, savedRosters } from "./draft.ts";

interface Props {
  text: string;
  /** Defaults to its first names, or failing those its first words. */
  title?: string;
  testId: string;
  onClose: () => void;
}

function RosterButton({ text, title, testId, onClose }: Props) {
  const { fighters } = useMemo(() => readRoster(text, rosterSeed.peek()), [text]);
  const opening = fighters?.map(({ name }) => name).join(", ") ?? text;
  function choose(): void {
    replaceDraft(text);
    onClose();
  }
  return (
    <Button class="roster-example" testId={testId} onPress={choose}>
      <span class="stack">
        <b dir="auto">{title ?? truncateForDisplay(printableName(opening) ?? "")}</b>
        <span class="quiet">{fighters ? rosterSummary(fighters) : brawlTexts().editor.unfinished}</span>
      </span>
      {fighters && <ClassCounts fighters={fighters} />}
    </Button>
  );
}

export function ExamplesDialog({ onClose }: { onClose: () => void }) {
  const t = brawlTexts().editor;
  const own = savedRosters.value;
  return (
    <Dialog title={t.examples} onClose={onClose}>
      <div class="stack roster-examples">
        {SAMPLE_ROSTER_NAMES.map((name) => (
          <RosterButton
            key={name}
            text={sampleRosterText(name, currentLanguage())}
            title={sampleRosterTitle(name, currentLanguage())}
            testId={`example-${name}`}
            onClose={onClose}
          />
        ))}
        <h3>{t.own}</h3>
        {own.length === 0 && <p class="quiet">{t.noOwn}</p>}
        {own.map((text) => (
          <RosterButton key={text} {...{ text, onClose }} testId="own-roster" />
        ))}
      </div>
    </Dialog>
  );
}
