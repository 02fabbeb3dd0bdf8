import { useState } from "preact/hooks";
import { useBack } from "../../platform/back-button.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface Options {
  onLeave: () => void;
  /** What leaving costs. */
  detail?: string;
  isActive?: boolean;
}

/**
 * Makes Back ask for confirmation. Render `dialog`, and call `confirmLeave` from any other exit that may be hit by
 * mistake.
 */
export function useLeaveConfirmation({ onLeave, detail, isActive = true }: Options) {
  const [isAsked, setAsked] = useState(false);
  const confirmLeave = () => (isActive ? setAsked(true) : onLeave());
  const stay = () => setAsked(false);
  useBack(confirmLeave, isActive);
  const t = texts.value.leaveQuestion;
  const dialog = isAsked && (
    <Dialog title={t.title} onClose={stay}>
      <div class="question" data-testid="leave-question">
        {detail && <p>{detail}</p>}
        <div class="row centred">
          <Button look="gold" testId="stay" onPress={stay}>
            {t.stay}
          </Button>
          <Button class="danger" testId="confirm" onPress={onLeave}>
            {t.leave}
          </Button>
        </div>
      </div>
    </Dialog>
  );
  return { confirmLeave, dialog };
}
