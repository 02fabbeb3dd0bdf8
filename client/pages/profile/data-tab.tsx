import { useState } from "preact/hooks";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { becomeNewGuest, guestToken } from "../../net/guest.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { downloadFile } from "../../platform/download.ts";
import { texts } from "../../platform/language/index.ts";
import { showProblem } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toastProfileError } from "../../ui/profile-error.ts";
import { RecoveryKeyDialog } from "../../widgets/recovery-key/recovery-key-dialog.tsx";
import { profileSummary } from "./profile-summary.ts";
import { ReceiveHeroDialog } from "./receive-dialog.tsx";
import { TransferHeroDialog } from "./send-dialog.tsx";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

async function exportProfile(): Promise<void> {
  const text = `${JSON.stringify(await profileRequest("/export"), null, 2)}\n`;
  downloadFile("downworld-profile.json", text, "application/json");
}

async function erase(token: string): Promise<void> {
  await profileRequest("/delete", { token });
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
        <p>{t.warning(profileSummary(profile))}</p>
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

export function DataTab({ profile, onProfile }: ProfileTabProps) {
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
            onPress={() =>
              action === "download" ? void exportProfile().catch(toastProfileError) : setDialog(action)
            }
          >
            {t[action].button}
          </Button>
        </div>
      ))}
      {dialog === "key" && <RecoveryKeyDialog onClose={close} />}
      {dialog === "send" && <TransferHeroDialog onClose={close} />}
      {dialog === "receive" && <ReceiveHeroDialog profile={profile} onProfile={onProfile} onClose={close} />}
      {dialog === "erase" && <EraseDialog profile={profile} onClose={close} />}
    </div>
  );
}
