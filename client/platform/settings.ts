import { signal } from "@preact/signals";
import { loadStored, saveStored } from "./storage.ts";

const LANGUAGES = ["fr", "en"] as const;
const QUALITIES = ["auto", "low", "medium", "high"] as const;

export interface Settings {
  language: (typeof LANGUAGES)[number];
  quality: (typeof QUALITIES)[number];
  music: number;
  effects: number;
  /** Plays music even while a TV does, for a friend who is somewhere else. */
  ownMusic: boolean;
  cheers: boolean;
  haptics: boolean;
  reducedMotion: boolean;
  reducedFlashes: boolean;
  leftHanded: boolean;
}

/** Each stored value is taken only if it still makes sense, so that one bad value costs no other. */
function restore(): Settings {
  const stored: Partial<Record<keyof Settings, unknown>> = loadStored("settings") ?? {};
  const among = <T>(choices: readonly T[], value: unknown) => choices.find((choice) => choice === value);
  const volume = (value: unknown) =>
    typeof value === "number" && value >= 0 && value <= 1 ? value : undefined;
  const flag = (value: unknown) => among([true, false], value);

  const spoken = navigator.languages.map((tag) => among(LANGUAGES, tag.slice(0, 2))).find(Boolean);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    language: among(LANGUAGES, stored.language) ?? spoken ?? "en",
    quality: among(QUALITIES, stored.quality) ?? "auto",
    music: volume(stored.music) ?? 0.85,
    effects: volume(stored.effects) ?? 0.85,
    ownMusic: flag(stored.ownMusic) ?? false,
    cheers: flag(stored.cheers) ?? true,
    haptics: flag(stored.haptics) ?? true,
    reducedMotion: flag(stored.reducedMotion) ?? calm,
    reducedFlashes: flag(stored.reducedFlashes) ?? calm,
    leftHanded: flag(stored.leftHanded) ?? false,
  };
}

export const settings = signal(restore());

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  saveStored("settings", settings.value);
}
