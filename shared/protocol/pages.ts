import { tidyCode } from "./codes.ts";

/** The pages that stand on their own, each at `/name`. `client/app/pages.ts` says how to load them. */
export const PAGE_NAMES = [
  "duel",
  "watch",
  "wilds",
  "brawl",
  "asteroids",
  "hero",
  "bestiary",
  "leaderboard",
] as const;
export type PageName = (typeof PAGE_NAMES)[number];
export const isPageName = (name: string): name is PageName => PAGE_NAMES.some((page) => page === name);

export const joinPath = (code: string): string => `/r/${code}`;
export const watchPath = (codeOrKey: string): string => `/watch/${codeOrKey}`;
/** Without an id, the page opens a file. */
export const replayPath = (id?: string): string => (id ? `/replay/${id}` : "/replay");

/** In place of a code: the big screen follows public matches. No code has a vowel. */
export const FOLLOW_LIVE = "LIVE";
/** Without a code, the big screen opens a raid of its own. */
export const bigScreenPath = (code?: string): string =>
  code ? `/screen/${code === FOLLOW_LIVE ? "live" : code}` : "/screen";

export type Address =
  | { page: "home" | PageName }
  | { page: "room"; kind: "join" | "watch"; code: string }
  | { page: "big-screen"; code: string | undefined }
  | { page: "replay"; id: string | undefined };

/** The page at a path, for the server that answers it and the client that shows it. */
export function pageAt(path: string): Address | undefined {
  if (path === "/") return { page: "home" };
  const page = PAGE_NAMES.find((name) => path === `/${name}` || path === `/${name}/`);
  if (page) return { page };
  const [, folder, typed] = /^\/(r|watch|screen|replay)(?:\/([\w-]{1,32}))?\/?$/.exec(path) ?? [];
  const code = typed && tidyCode(typed);
  if (folder === "screen") return { page: "big-screen", code };
  if (folder === "replay") return { page: "replay", id: code };
  return code ? { page: "room", kind: folder === "r" ? "join" : "watch", code } : undefined;
}
