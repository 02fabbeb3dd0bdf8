import { signal } from "@preact/signals";
import type { LocalisedText } from "../../shared/content/bestiary/types.ts";

/** The names of the boss whose raid is being played, watched or replayed. */
export const shownBossNames = signal<LocalisedText | undefined>(undefined);
