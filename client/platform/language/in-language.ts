import { settings, type Settings } from "../settings.ts";

/** Picks among texts that a folder keeps for itself. A component that calls this follows a change of language. */
export const inLanguage = <Texts>(versions: Record<Settings["language"], Texts>): Texts =>
  versions[settings.value.language];
