import { computed, signal } from "@preact/signals";
import { bundledRoster } from "../../../shared/brawl/bundled.ts";
import { LINE_END, readRoster } from "../../../shared/brawl/roster/read.ts";
import { load, save } from "../../app/storage.ts";
import { language } from "../texts.ts";

const stored = load("roster");

/** The roster as its author wrote it, comments and all. It is kept on this device. */
export const draft = signal(typeof stored === "string" ? stored : bundledRoster("tavern", language()));
export const reading = computed(() => readRoster(draft.value));
/** What a file or an example has just replaced. */
export const replaced = signal<string | undefined>(undefined);

export function write(text: string): void {
  // So that the field and the reader count the same lines.
  draft.value = text.replace(LINE_END, "\n");
  save("roster", draft.peek());
}

export function replaceDraft(text: string): void {
  const before = draft.peek();
  write(text);
  if (before.trim() && before !== draft.peek()) replaced.value = before;
}
