import type { PageName } from "../../../shared/protocol/pages.ts";
import { inLanguage } from "./in-language.ts";

const TITLES = {
  duel: { en: "Duels", fr: "Duels" },
  watch: { en: "Watch", fr: "En direct" },
  wilds: { en: "The Wilds", fr: "Terres sauvages" },
  brawl: { en: "Brawl", fr: "Mêlée" },
  hero: { en: "My hero", fr: "Mon héros" },
  leaderboard: { en: "Leaderboard", fr: "Classement" },
  bestiary: { en: "Bestiary", fr: "Bestiaire" },
  asteroids: { en: "Asteroids", fr: "Astéroïdes" },
};

export const pageTitle = (page: PageName): string => inLanguage(TITLES[page]);
