import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { currentRoom } from "../../../net/current-room.ts";
import type { RoomSession } from "../../../net/room-session.ts";
import { pageTitle } from "../../../platform/language/page-titles.ts";
import { Button } from "../../../ui/button.tsx";
import { useModal } from "../../../ui/dialog.tsx";
import { LazyPage } from "../../../ui/lazy-page.tsx";
import { Toast } from "../../../ui/toast.tsx";

/** The session in which it is open. It outlasts the buttons, which go with each round, and a replay opened from it. */
const openIn = signal<RoomSession | undefined>(undefined);
const close = () => {
  openIn.value = undefined;
};

export const HeroButton = () => (
  <Button
    icon="helm"
    label={pageTitle("hero")}
    testId="open-hero"
    onPress={() => (openIn.value = currentRoom.peek())}
  />
);

const HeroOverRaid = () => (
  <dialog ref={useModal(close)} tabIndex={-1} aria-label={pageTitle("hero")} onClose={close}>
    <LazyPage name="hero" load={() => import("../../../pages/profile/hero-screen.tsx")} onBack={close} />
    <Toast />
  </dialog>
);

/** The hero screen, without leaving the raid. It gets out of the way when the boss wakes. */
export function HeroDialog({ isAllowed }: { isAllowed: boolean }) {
  useEffect(() => {
    if (!isAllowed) close();
  }, [isAllowed]);
  return openIn.value === currentRoom.value && isAllowed ? <HeroOverRaid /> : null;
}
