import { useState } from "preact/hooks";
import { findCodeInText, RECOVERY_KEY_LENGTH, TRANSFER_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { failureOf } from "../../net/api.ts";
import { storeName } from "../../net/guest.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { profileRefusalText } from "../../platform/language/profile-refusal-texts.ts";
import type { Failure } from "../../platform/problems.ts";
import { setRecoveryKeyOffer } from "../../platform/recovery-key-offer.ts";
import { Button } from "../../ui/button.tsx";
import { CodeField } from "../../ui/code-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.tsx";
import { forgetTeamEdits } from "../../widgets/team/saved-team.ts";
import { profileSummary } from "./profile-summary.ts";
import { profileTexts } from "./texts.ts";
import type { ProfileTabProps } from "./use-profile.ts";

export function ReceiveHeroDialog({
  profile,
  onProfile,
  onClose,
}: Omit<ProfileTabProps, "onLook"> & { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [state, setState] = useState<Failure | "mistyped" | "waiting">();
  const t = profileTexts().receive;

  async function claim(replace: boolean): Promise<void> {
    const code = findCodeInText(typed, RECOVERY_KEY_LENGTH, TRANSFER_CODE_LENGTH);
    if (!code) {
      setState("mistyped");
      return;
    }
    setState("waiting");
    try {
      const received = await profileRequest<Profile>("/claim", { code, replace });
      forgetTeamEdits();
      storeName(received.name, "saved");
      setRecoveryKeyOffer(received.hasRecoveryKey ? "closed" : null);
      onProfile(received);
      onClose();
      toast(t.done(bidiIsolate(received.name)));
    } catch (error) {
      const failure = failureOf(error);
      // The warning must state what would be lost now, which may be more than when this screen opened.
      if (failure === "has-progress") await profileRequest<Profile>("").then(onProfile, () => undefined);
      setState(failure);
    }
  }

  const refusal =
    state && state !== "waiting" && (state === "mistyped" ? t.codeHelp : profileRefusalText(state));
  return (
    <Dialog title={t.title} onClose={onClose}>
      {state === "has-progress" ? (
        <div class="question">
          <p role="alert">{t.warning(profileSummary(profile))}</p>
          <div class="row centred">
            <Button onPress={onClose}>{texts.value.cancel}</Button>
            <Button class="danger" testId="confirm" onPress={() => void claim(true)}>
              {t.replace}
            </Button>
          </div>
        </div>
      ) : (
        <CodeField
          label={t.code}
          value={typed}
          onInput={setTyped}
          onSubmit={() => void claim(false)}
          help={refusal || t.codeHelp}
          isRefused={Boolean(refusal)}
        >
          <Button look="gold" testId="claim" disabled={state === "waiting"} onPress={() => void claim(false)}>
            {t.button}
          </Button>
        </CodeField>
      )}
    </Dialog>
  );
}
