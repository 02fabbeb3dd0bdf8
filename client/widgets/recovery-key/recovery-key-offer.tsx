import "./recovery-key-offer.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { recoveryKeyOffer } from "../../platform/recovery-key-offer.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const isDialogOpen = signal(false);

export const RecoveryKeyButton = () =>
  recoveryKeyOffer.value === "due" ? (
    <Button icon="lock" class="key-offer" testId="key-offer" onPress={() => (isDialogOpen.value = true)}>
      {texts.value.keepHero}
    </Button>
  ) : null;

function LazyKeyDialog() {
  const { value: loaded, failure } = useLoaded(() => import("./recovery-key-dialog.tsx"));
  const close = () => void (isDialogOpen.value = false);
  useEffect(() => {
    if (!failure) return;
    toast(explainFailure(failure).join(". "));
    close();
  }, [failure]);
  return loaded ? <loaded.RecoveryKeyDialog onClose={close} /> : null;
}

/** Apart from the offer, so that the next fight's start does not take away a key that is shown only once. */
export const OfferedRecoveryKeyDialog = () => (isDialogOpen.value ? <LazyKeyDialog /> : null);
