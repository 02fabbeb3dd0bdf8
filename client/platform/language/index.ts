import { computed, signal } from "@preact/signals";
import { DIFFICULTY_WORDS } from "../../../shared/text/names.ts";
import { settings, type Settings } from "../settings.ts";
import type { Texts } from "./en.ts";

const IMPORTS = {
  en: async () => (await import("./en.ts")).en,
  fr: async () => (await import("./fr.ts")).fr,
};

const loaded = signal<Partial<Record<Settings["language"], Texts>>>({});

/** Each language is a download of its own, which must be loaded before the settings name it. */
export async function loadLanguage(language: Settings["language"]): Promise<void> {
  const words = await IMPORTS[language]();
  loaded.value = { ...loaded.value, [language]: words };
}

export const isLanguageLoaded = (language: Settings["language"]): boolean => language in loaded.value;

/** The texts in the player's language. A component that reads them renders again when it changes. */
export const texts = computed(() => {
  const { language } = settings.value;
  const words = loaded.value[language];
  if (!words) throw new Error("The texts were read before loadLanguage() had finished.");
  // Added here: if both languages imported them, they would be a third download before the first screen.
  return { ...words, difficulties: DIFFICULTY_WORDS[language] };
});

export const formatNumber = (value: number): string => value.toLocaleString(settings.value.language);

export const formatDate = (instant: string | number): string =>
  new Date(instant).toLocaleDateString(settings.value.language, { dateStyle: "long" });

export { formatDuration } from "../../../shared/text/duration.ts";
export { bidiIsolate } from "../../../shared/text/bidi.ts";
