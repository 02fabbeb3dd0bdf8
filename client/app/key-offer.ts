import { signal } from "@preact/signals";
import { load, save } from "./storage.ts";

/** A recovery key is offered from the first win, until the player makes one or declines. */
export const keyOffer = signal(load("keyOffer"));

export function setKeyOffer(state: "due" | "closed" | null): void {
  if (state === keyOffer.peek() || (state === "due" && keyOffer.peek())) return;
  save("keyOffer", (keyOffer.value = state));
}
