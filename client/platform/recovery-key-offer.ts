import { signal } from "@preact/signals";
import { loadStored, saveStored } from "./storage.ts";

/** A recovery key is offered from the first win, until the player makes one or declines. */
export const recoveryKeyOffer = signal(loadStored("keyOffer"));

export function setRecoveryKeyOffer(state: "due" | "closed" | null): void {
  if (state === recoveryKeyOffer.peek() || (state === "due" && recoveryKeyOffer.peek())) return;
  saveStored("keyOffer", (recoveryKeyOffer.value = state));
}
