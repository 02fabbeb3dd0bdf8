import { computed, signal } from "@preact/signals";
import { bundledRoster } from "../../../shared/brawl/bundled.ts";
import { readRoster } from "../../../shared/brawl/roster/read.ts";
import { load, save } from "../../app/storage.ts";
import { language } from "../texts.ts";
import { squeeze } from "./squeeze.ts";

const stored = load("roster");

/** The roster as its author wrote it, comments and all. It is kept on this device. */
export const draft = signal(typeof stored === "string" ? stored : bundledRoster("tavern", language()));
export const reading = computed(() => readRoster(draft.value));
/** What a file or an example has just replaced. */
export const replaced = signal<string | undefined>(undefined);
/** How many blank lines the last change left out. */
export const linesLeftOut = signal(0);

export function write(written: string): void {
  const squeezed = squeeze(written);
  draft.value = squeezed.text;
  linesLeftOut.value = squeezed.linesLeftOut;
  save("roster", draft.peek());
}

export function replaceDraft(text: string): void {
  const before = draft.peek();
  write(text);
  if (before.trim() && before !== draft.peek()) replaced.value = before;
}
