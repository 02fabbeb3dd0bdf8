import { settings, type Settings } from "../settings.ts";

/** Picks the current language's version. A component that calls this renders again when the language changes. */
export const inLanguage = <Texts>(versions: Record<Settings["language"], Texts>): Texts =>
  versions[settings.value.language];
