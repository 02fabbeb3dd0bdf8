import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recoveryKeyOffer } from "../../platform/recovery-key-offer.ts";
import { explain } from "../../platform/language/refusals.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const OFFER = { en: "Keep this hero", fr: "Garder ce héros" };

const isDialogOpen = signal(false);

export const KeyOffer = () =>
  recoveryKeyOffer.value === "due" ? (
    <Button icon="lock" class="key-offer" testId="key-offer" onPress={() => (isDialogOpen.value = true)}>
      {inLanguage(OFFER)}
    </Button>
  ) : null;

function LazyKeyDialog() {
  const { value: loaded, failure } = useLoaded(() => import("./key-dialog.tsx"));
  const close = () => void (isDialogOpen.value = false);
  useEffect(() => {
    if (!failure) return;
    toast(explain(failure).join(". "));
    close();
  }, [failure]);
  return loaded ? <loaded.KeyDialog onClose={close} /> : null;
}

/** Apart from the offer, so that the next fight's start does not take away a key that is shown only once. */
export const OfferedKeyDialog = () => (isDialogOpen.value ? <LazyKeyDialog /> : null);
