import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LazyPage } from "../../app/lazy-page.tsx";
import { PAGES } from "../../app/pages.ts";
import { inLanguage } from "../../i18n/in-language.ts";
import { Stay } from "../../room/stay.ts";
import { Button } from "../../ui/button.tsx";
import { useModal } from "../../ui/dialog.tsx";
import { Toast } from "../../ui/toast.tsx";

/** The stay in which it is open. It outlasts the buttons, which go with each round, and a replay opened from it. */
const openIn = signal<Stay | undefined>(undefined);
const close = () => {
  openIn.value = undefined;
};

export const HeroButton = () => (
  <Button
    icon="helm"
    label={inLanguage(PAGES.hero)}
    testId="open-hero"
    onPress={() => (openIn.value = Stay.latest)}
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
  useEffect(() => {
    if (!isAllowed) close();
  }, [isAllowed]);
  return openIn.value === Stay.latest && isAllowed ? <HeroOverRaid /> : null;
}
