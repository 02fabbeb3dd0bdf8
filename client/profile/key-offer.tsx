import { signal } from "@preact/signals";
import { keyOffer } from "../app/key-offer.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

const OFFER = { en: "Keep this hero", fr: "Garder ce héros" };

const isDialogOpen = signal(false);

export const KeyOffer = () =>
  keyOffer.value === "due" ? (
    <Button icon="lock" class="key-offer" testId="key-offer" onPress={() => (isDialogOpen.value = true)}>
      {inLanguage(OFFER)}
    </Button>
  ) : null;

function LazyKeyDialog() {
  const { value: loaded, failure } = useLoaded(() => import("./key-dialog.tsx"));
  const close = () => void (isDialogOpen.value = false);
  if (failure) close();
  return loaded ? <loaded.KeyDialog onClose={close} /> : null;
}

/** Apart from the offer, so that the next fight's start does not take away a key that is shown only once. */
export const OfferedKeyDialog = () => (isDialogOpen.value ? <LazyKeyDialog /> : null);
