import type { DifficultyName } from "../content/difficulties.ts";
import type { DuelFormatName } from "../duel/formats.ts";
import type { Activity } from "../party/options.ts";

// The pages and the server's link previews both use these.

type Names<Key extends string> = Record<"en" | "fr", Record<Key, string>>;

export const DIFFICULTY_WORDS: Names<DifficultyName> = {
  en: { normal: "Normal", hard: "Hard", nightmare: "Nightmare" },
  fr: { normal: "Normal", hard: "Difficile", nightmare: "Cauchemar" },
};

export const FORMAT_WORDS: Names<DuelFormatName> = {
  en: { singles: "Singles", doubles: "Doubles", triples: "Triples" },
  fr: { singles: "Simple", doubles: "Double", triples: "Triple" },
};

export const ACTIVITY_WORDS: Names<Activity> = {
  en: { raid: "Raid", descent: "Descent", duels: "Duels", tournament: "Tournament", brawl: "Brawl" },
  fr: { raid: "Raid", descent: "Descente", duels: "Duels", tournament: "Tournoi", brawl: "Mêlée" },
};
