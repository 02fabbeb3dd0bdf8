import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyFromField } from "../../../platform/device.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { toast } from "../../../ui/toast.tsx";
import { formatBugReport } from "../bug-report.ts";
import type { BrawlPlayback } from "../playback.ts";
import { brawlTexts } from "../texts.ts";

/** Copies as it opens. The text stays in view, for a browser that will not copy. */
export function BugReportDialog({ playback, onClose }: { playback: BrawlPlayback; onClose: () => void }) {
  const t = brawlTexts().report;
  const field = useRef<HTMLTextAreaElement>(null);
  const [report] = useState(() => formatBugReport(playback));
  const copy = async () => toast(field.current && (await copyFromField(field.current)) ? t.copied : t.byHand);
  useLayoutEffect(() => void copy(), []);
  const action = <Button onPress={() => void copy()}>{texts.value.invite.copy}</Button>;
  return (
    <Dialog title={t.title} action={action} onClose={onClose}>
      <div class="stack brawl-report">
        <p class="quiet">{t.help}</p>
        <textarea ref={field} readOnly wrap="off" value={report} aria-label={t.title} data-testid="report" />
      </div>
    </Dialog>
  );
}
