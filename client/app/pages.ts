import type { FunctionComponent } from "preact";
import type { PageName } from "../../shared/protocol/pages.ts";
import type { PageProps } from "../ui/page.tsx";
import type { IconName } from "../platform/icon-paths.ts";

interface PageEntry {
  icon: IconName;
  /** Like a raid, it needs WebGL and fills the screen. */
  isPlayedIn3d?: true;
  load: () => Promise<{ default: FunctionComponent<PageProps> }>;
}

/** Each page's button on the home screen, and its code, which is fetched only when it is opened. */
export const PAGES: Record<PageName, PageEntry> = {
  descent: { icon: "stairs", load: () => import("../pages/descent/descent-page.tsx") },
  duel: { icon: "daggers", load: () => import("../modes/duel/lobby/lobby.tsx") },
  watch: { icon: "eye", load: () => import("../viewing/live/watch-page.tsx") },
  wilds: { icon: "valley", isPlayedIn3d: true, load: () => import("../modes/wilds/wilds-page.tsx") },
  brawl: { icon: "ring", load: () => import("../modes/brawl/brawl-page.tsx") },
  hero: { icon: "helm", load: () => import("../pages/profile/hero-screen.tsx") },
  leaderboard: { icon: "trophy", load: () => import("../pages/leaderboard/leaderboard-page.tsx") },
  bestiary: { icon: "book", load: () => import("../pages/bestiary/bestiary-page.tsx") },
  asteroids: { icon: "rocket", load: () => import("../modes/asteroids/asteroids-page.tsx") },
};
