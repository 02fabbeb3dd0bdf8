import { useMemo } from "preact/hooks";
import { BUNDLED_NAMES, bundledRoster, bundledTitle } from "../../../../shared/brawl/bundled.ts";
import { shortened } from "../../../../shared/brawl/fighter.ts";
import { readRoster } from "../../../../shared/brawl/roster/read.ts";
import { printableName } from "../../../../shared/text/printable.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Census, summaryOf } from "../summary.tsx";
import { brawlTexts, language } from "../texts.ts";
import { ownRosters, replaceDraft, seed } from "./draft.ts";

interface Props {
  text: string;
  /** Without one, it goes by its first names, or failing those its first words. */
  title?: string;
  testId: string;
  onClose: () => void;
}

function Choice({ text, title, testId, onClose }: Props) {
  const { fighters } = useMemo(() => readRoster(text, seed.peek()), [text]);
  const opening = fighters?.map(({ name }) => name).join(", ") ?? text;
  function choose(): void {
    replaceDraft(text);
    onClose();
  }
  return (
    <Button class="roster-example" testId={testId} onPress={choose}>
      <span class="stack">
        <b dir="auto">{title ?? shortened(printableName(opening) ?? "")}</b>
        <span class="quiet">{fighters ? summaryOf(fighters) : brawlTexts().editor.unfinished}</span>
      </span>
      {fighters && <Census fighters={fighters} />}
    </Button>
  );
}

export function ExamplesDialog({ onClose }: { onClose: () => void }) {
  const t = brawlTexts().editor;
  const own = ownRosters.value;
  return (
    <Dialog title={t.examples} onClose={onClose}>
      <div class="stack roster-examples">
        {BUNDLED_NAMES.map((name) => (
          <Choice
            key={name}
            text={bundledRoster(name, language())}
            title={bundledTitle(name, language())}
            testId={`example-${name}`}
            onClose={onClose}
          />
        ))}
        <h3>{t.own}</h3>
        {own.length === 0 && <p class="quiet">{t.noOwn}</p>}
        {own.map((text) => (
          <Choice key={text} {...{ text, onClose }} testId="own-roster" />
        ))}
      </div>
    </Dialog>
  );
}
