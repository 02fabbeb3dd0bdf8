import { signal } from "@preact/signals";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

/** The dialog belongs to no one screen, since a party goes from one to the next under it. */
export const isPartyDialogOpen = signal(false);

export const PartyButton = () => (
  <Button
    icon="party"
    label={texts.value.host.title}
    testId="party"
    onPress={() => (isPartyDialogOpen.value = true)}
  />
);
