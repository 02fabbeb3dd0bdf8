import type { FunctionComponent } from "preact";
import type { PageName } from "../../shared/protocol/pages.ts";
import type { Settings } from "../settings/settings.ts";
import type { IconName } from "../ui/icon.tsx";

export interface PageProps {
  onBack: () => void;
}

interface PageEntry extends Record<Settings["language"], string> {
  icon: IconName;
  /** Like a raid, it needs WebGL and fills the screen. */
  isPlayedIn3d?: true;
  load: () => Promise<{ default: FunctionComponent<PageProps> }>;
}

/** Each page's button on the home screen, and its code, which is fetched only when it is opened. */
export const PAGES: Record<PageName, PageEntry> = {
  duel: { en: "Duels", fr: "Duels", icon: "daggers", load: () => import("../lobby/lobby.tsx") },
  watch: { en: "Watch", fr: "En direct", icon: "eye", load: () => import("../watch/watch-page.tsx") },
  wilds: {
    en: "The Wilds",
    fr: "Terres sauvages",
    icon: "valley",
    isPlayedIn3d: true,
    load: () => import("../wilds/wilds-page.tsx"),
  },
  brawl: { en: "Brawl", fr: "Mêlée", icon: "ring", load: () => import("../brawl/brawl-page.tsx") },
  hero: { en: "My hero", fr: "Mon héros", icon: "helm", load: () => import("../profile/hero-screen.tsx") },
  leaderboard: {
    en: "Leaderboard",
    fr: "Classement",
    icon: "trophy",
    load: () => import("../leaderboard/leaderboard.tsx"),
  },
  bestiary: {
    en: "Bestiary",
    fr: "Bestiaire",
    icon: "book",
    load: () => import("../bestiary/bestiary.tsx"),
  },
  asteroids: {
    en: "Asteroids",
    fr: "Astéroïdes",
    icon: "rocket",
    load: () => import("../asteroids/asteroids.tsx"),
  },
};
