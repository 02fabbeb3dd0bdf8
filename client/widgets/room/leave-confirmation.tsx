import { useState } from "preact/hooks";
import { useBack } from "../../platform/back-button.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

const en = { title: "Leave this game?", roomSession: "Stay", leave: "Leave" };
const fr: typeof en = { title: "Quitter la partie\u00a0?", roomSession: "Rester", leave: "Quitter" };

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
  const roomSession = () => setAsked(false);
  useBack(confirmLeave, isActive);
  const t = inLanguage({ en, fr });
  const dialog = isAsked && (
    <Dialog title={t.title} onClose={roomSession}>
      <div class="question" data-testid="leave-question">
        {detail && <p>{detail}</p>}
        <div class="row centred">
          <Button look="gold" testId="stay" onPress={roomSession}>
            {t.roomSession}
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
