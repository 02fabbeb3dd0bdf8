import { BUNDLED_NAMES, bundledRoster, bundledTitle } from "../../../shared/brawl/bundled.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Census, summaryOf } from "../summary.tsx";
import { brawlTexts, language } from "../texts.ts";
import { replaceDraft } from "./draft.ts";

export function ExamplesDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={brawlTexts().editor.examples} onClose={onClose}>
      <div class="stack">
        {BUNDLED_NAMES.map((name) => {
          const text = bundledRoster(name, language());
          const { fighters = [] } = readRoster(text);
          function choose(): void {
            replaceDraft(text);
            onClose();
          }
          return (
            <Button key={name} class="roster-example" testId={`example-${name}`} onPress={choose}>
              <span class="stack">
                <b>{bundledTitle(name, language())}</b>
                <span class="quiet">{summaryOf(fighters)}</span>
              </span>
              <Census fighters={fighters} />
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
