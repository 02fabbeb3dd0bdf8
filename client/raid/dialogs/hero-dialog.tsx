import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LazyPage } from "../../app/lazy-page.tsx";
import { PAGES } from "../../app/pages.ts";
import { inLanguage } from "../../i18n/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { useModal } from "../../ui/dialog.tsx";
import { Toast } from "../../ui/toast.tsx";

/** Kept apart from the buttons, which come and go when a round gives way to the next. */
const isOpen = signal(false);
const close = () => {
  isOpen.value = false;
};

export const HeroButton = () => (
  <Button
    icon="helm"
    label={inLanguage(PAGES.hero)}
    testId="open-hero"
    onPress={() => (isOpen.value = true)}
  />
);

const HeroOverRaid = () => (
  <dialog ref={useModal()} tabIndex={-1} aria-label={inLanguage(PAGES.hero)} onClose={close}>
    <LazyPage name="hero" onBack={close} />
    <Toast />
  </dialog>
);

/** The hero screen, without leaving the raid. It gets out of the way when the Yeti wakes. */
export function HeroDialog({ isAllowed }: { isAllowed: boolean }) {
  useEffect(() => close, [isAllowed]);
  return isOpen.value && isAllowed ? <HeroOverRaid /> : null;
}
