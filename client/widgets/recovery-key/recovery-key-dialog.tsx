import "./recovery-key-dialog.css";
import { useRef, useState } from "preact/hooks";
import { formatCode } from "../../../shared/protocol/codes.ts";
import { guestName } from "../../net/guest.ts";
import { profileRequest, syncProfile } from "../../net/profile-api.ts";
import { copyFromField } from "../../platform/device.ts";
import { downloadFile } from "../../platform/download.ts";
import { texts } from "../../platform/language/index.ts";
import { setRecoveryKeyOffer } from "../../platform/recovery-key-offer.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { toastProfileError } from "../../ui/profile-error.ts";
import { toast } from "../../ui/toast.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { recoveryKeyTexts } from "./recovery-key-texts.ts";

function NewKey({ value }: { value: string }) {
  const t = recoveryKeyTexts();
  const field = useRef<HTMLInputElement>(null);
  const copy = async () =>
    toast(field.current && (await copyFromField(field.current)) ? t.copied : t.copyByHand);
  const file = `${t.fileTitle(guestName.value)}\n\n${value}\n\n${t.howToUse}\n${t.secret}\n`;
  return (
    <div class="question">
      <p>{t.keepIt}</p>
      <input
        ref={field}
        type="text"
        readOnly
        class="recovery-key"
        data-testid="recovery-key"
        aria-label={t.title}
        value={value}
      />
      <div class="row centred">
        <Button look="gold" onPress={() => void copy()}>
          {texts.value.invite.copy}
        </Button>
        <Button
          testId="save-key"
          onPress={() => downloadFile("downworld-key.txt", file, "text/plain;charset=utf-8")}
        >
          {t.saveFile}
        </Button>
      </div>
      <p class="quiet">{`${t.howToUse} ${t.secret}`}</p>
    </div>
  );
}

export function RecoveryKeyDialog({ onClose }: { onClose: () => void }) {
  const t = recoveryKeyTexts();
  const { value: profile, failure, retry } = useLoaded(syncProfile);
  const [key, setKey] = useState<string>();
  const [isWaiting, setWaiting] = useState(false);

  function send(request: () => Promise<void>): void {
    setWaiting(true);
    void request()
      .catch(toastProfileError)
      .finally(() => setWaiting(false));
  }
  async function make(): Promise<void> {
    setKey(formatCode((await profileRequest<{ key: string }>("/recovery-key")).key));
    setRecoveryKeyOffer("closed");
  }
  async function revoke(): Promise<void> {
    await profileRequest("/recovery-key/revoke");
    onClose();
    toast(t.revoked);
  }
  function decline(): void {
    setRecoveryKeyOffer("closed");
    onClose();
  }

  const hasKey = profile?.hasRecoveryKey;
  return (
    // A tap beside it must not close the only copy.
    <Dialog title={t.title} onClose={onClose} closesFromOutside={!key}>
      {!profile && (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />)}
      {key && <NewKey value={key} />}
      {profile && !key && (
        <div class="question">
          <p>{hasKey ? t.hasOne : t.why}</p>
          <div class="row centred">
            <Button look="gold" testId="make-key" disabled={isWaiting} onPress={() => send(make)}>
              {hasKey ? t.replace : t.make}
            </Button>
            {hasKey ? (
              <Button class="danger" testId="revoke-key" disabled={isWaiting} onPress={() => send(revoke)}>
                {t.revoke}
              </Button>
            ) : (
              <Button testId="decline-key" onPress={decline}>
                {t.decline}
              </Button>
            )}
          </div>
          {!hasKey && <p class="quiet">{t.later}</p>}
        </div>
      )}
    </Dialog>
  );
}
