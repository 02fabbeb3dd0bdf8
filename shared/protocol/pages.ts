import { tidyCode } from "./codes.ts";

/** The pages that stand on their own, each at `/name`. `client/app/pages.ts` says how to load them. */
export const PAGE_NAMES = ["duel", "hero", "bestiary", "leaderboard"] as const;
export type PageName = (typeof PAGE_NAMES)[number];

export const joinPath = (code: string): string => `/r/${code}`;
export const watchPath = (codeOrKey: string): string => `/watch/${codeOrKey}`;

export type Address = { page: "home" | PageName } | { page: "join" | "watch"; code: string };

/** The page at a path, for the server that answers it and the client that shows it. */
export function pageAt(path: string): Address | undefined {
  if (path === "/") return { page: "home" };
  const page = PAGE_NAMES.find((name) => path === `/${name}` || path === `/${name}/`);
  if (page) return { page };
  const [, kind, code] = /^\/(r|watch)\/([\w-]{1,32})\/?$/.exec(path) ?? [];
  return code ? { page: kind === "r" ? "join" : "watch", code: tidyCode(code) } : undefined;
}
