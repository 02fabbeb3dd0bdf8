import { useEffect, useState } from "preact/hooks";
import { formatCode } from "../../../shared/protocol/codes.ts";
import type { TransferOffer } from "../../../shared/protocol/profile.ts";
import { profileRequest, syncProfile } from "../../net/profile-api.ts";
import { formatDuration } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { profileTexts } from "./texts.ts";

const CHECK_EVERY_MS = 2000;

function TransferCode({
  offer: { code, expiresInMs },
  onRenew,
}: {
  offer: TransferOffer;
  onRenew: () => void;
}) {
  const [msLeft, setMsLeft] = useState(expiresInMs);
  useEffect(() => {
    const expiresAt = Date.now() + expiresInMs;
    const clock = setInterval(() => setMsLeft(expiresAt - Date.now()), 250);
    // Once the other phone has the hero, this request is refused, which notifies this phone.
    let check: Promise<unknown> | undefined;
    const watch = setInterval(() => {
      if (Date.now() > expiresAt + CHECK_EVERY_MS) return;
      check ??= profileRequest("")
        .catch(() => undefined)
        .finally(() => (check = undefined));
    }, CHECK_EVERY_MS);
    return () => [clock, watch].forEach(clearInterval);
  }, []);

  const t = profileTexts().send;
  if (msLeft <= 0) {
    return (
      <div class="question">
        <p role="alert">{t.expired}</p>
        <Button look="gold" onPress={onRenew}>
          {t.renew}
        </Button>
      </div>
    );
  }
  return (
    <div class="question">
      <p>{t.steps}</p>
      <b class="transfer-code" data-testid="transfer-code">
        {formatCode(code)}
      </b>
      <p class="quiet">
        {t.expiresIn(formatDuration(msLeft / 1000))}
        <br />
        {t.warning}
      </p>
    </div>
  );
}

/** A name that was just typed must leave with the hero. */
const makeOffer = () => syncProfile().then(() => profileRequest<TransferOffer>("/transfer"));

export function TransferHeroDialog({ onClose }: { onClose: () => void }) {
  const { value: offer, failure, retry } = useLoaded(makeOffer);
  return (
    <Dialog title={profileTexts().send.title} onClose={onClose}>
      {offer ? (
        <TransferCode offer={offer} onRenew={retry} />
      ) : failure ? (
        <LoadFailed failure={failure} onRetry={retry} />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}
