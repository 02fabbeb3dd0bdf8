import { computed } from "@preact/signals";
import { settings } from "../settings.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";

/** The texts in the player's language. A component that reads them renders again when it changes. */
export const texts = computed(() => ({ en, fr })[settings.value.language]);

export const formatNumber = (value: number): string => value.toLocaleString(settings.value.language);

export const formatDuration = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export { bidiIsolate } from "../../../shared/text/bidi.ts";
