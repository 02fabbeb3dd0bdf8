import { useState } from "preact/hooks";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { downloadFile } from "../../platform/download.ts";
import { guestToken, becomeNewGuest } from "../../net/guest.ts";
import { showProblem } from "../../platform/navigation.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { KeyDialog } from "../../widgets/recovery-key/key-dialog.tsx";
import { ask } from "../../net/profile.ts";
import { ReceiveDialog } from "./receive-dialog.tsx";
import { SendDialog } from "./send-dialog.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileProps } from "./use-profile.ts";
import { summaryOf } from "./wording.ts";
import { toastProfileError } from "../../ui/profile-error.ts";

async function exportProfile(): Promise<void> {
  const text = `${JSON.stringify(await ask("/export"), null, 2)}\n`;
  downloadFile("downworld-profile.json", text, "application/json");
}

async function erase(token: string): Promise<void> {
  await ask("/delete", { token });
  becomeNewGuest(token);
  showProblem("profile-deleted");
}

function EraseDialog({ profile, onClose }: { profile: Profile; onClose: () => void }) {
  // A second tap must not reach the new hero that the first one made.
  const [token] = useState(guestToken);
  const t = profileTexts().erase;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="question">
        <p>{t.warning(summaryOf(profile))}</p>
        <div class="row centred">
          <Button onPress={onClose}>{texts.value.cancel}</Button>
          <Button class="danger" testId="confirm" onPress={() => void erase(token).catch(toastProfileError)}>
            {t.confirm}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function DataTab({ profile, onProfile }: ProfileProps) {
  const [dialog, setDialog] = useState<"key" | "send" | "receive" | "erase">();
  const close = () => setDialog(undefined);
  const t = profileTexts();
  return (
    <div class="data-tab">
      {(["key", "send", "receive", "download", "erase"] as const).map((action) => (
        <div key={action} class="field">
          <p>{t[action].help}</p>
          <Button
            class={action === "erase" ? "danger" : ""}
            testId={action}
            onPress={() => (action === "download" ? void exportProfile().catch(toastProfileError) : setDialog(action))}
          >
            {t[action].button}
          </Button>
        </div>
      ))}
      {dialog === "key" && <KeyDialog onClose={close} />}
      {dialog === "send" && <SendDialog onClose={close} />}
      {dialog === "receive" && <ReceiveDialog profile={profile} onProfile={onProfile} onClose={close} />}
      {dialog === "erase" && <EraseDialog profile={profile} onClose={close} />}
    </div>
  );
}
