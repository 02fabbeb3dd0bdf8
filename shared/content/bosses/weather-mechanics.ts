import type { Mechanic } from "./types.ts";

/** What the sky can do in any fight. */
export const WEATHER_MECHANICS = {
  lightning: {
    names: { en: "Lightning", fr: "Foudre" },
    look: { element: "storm", blast: "bolt" },
    shape: { radius: 1.6 },
    at: "hero",
    warning: 1.3,
    damage: 12,
  },
  /** It has no area: it hurts each second that a hero's frost meter is full. */
  cold: {
    names: { en: "The cold", fr: "Le froid" },
    hint: {
      en: "Keep landing hits, or stand by a brazier",
      fr: "Continuez de frapper, ou approchez d’un brasero",
    },
    warning: 0,
    damage: 3,
  },
} as const satisfies Record<string, Mechanic>;
