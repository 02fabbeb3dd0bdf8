import {
  findCodeInText,
  normaliseCode,
  ROOM_CODE_LENGTH,
  upperAlphanumeric,
  WATCH_KEY_LENGTH,
} from "./codes.ts";

/** The pages that stand on their own, each at `/name`. `client/app/pages.ts` says how to load them. */
export const PAGE_NAMES = [
  "descent",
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
/** A raid's replay, from just before a tick, following the hero in a seat. */
export const replayMomentPath = (id: string, { tick, seat }: { tick: number; seat?: number }): string =>
  `${replayPath(id)}?tick=${tick}${seat === undefined ? "" : `&hero=${seat}`}`;

/** The picture that stands for an invitation's, a watch link's or a replay's page. */
export const picturePath = (pagePath: string, language: string): string =>
  `/api/pictures${pagePath}.png?lang=${language}`;

/** In place of a code: the TV follows public matches. No code has a vowel. */
export const FOLLOW_LIVE_CODE = "LIVE";
/** Without a code, the TV opens a raid of its own. */
export const tvPath = (code?: string): string =>
  code ? `/screen/${code === FOLLOW_LIVE_CODE ? "live" : code}` : "/screen";

export type PageAddress =
  | { page: "home" | PageName }
  | { page: "room"; kind: "join" | "watch"; code: string }
  | { page: "big-screen"; code: string | undefined }
  | { page: "replay"; id: string | undefined }
  | { page: "practice"; boss: string | undefined };

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A chat has cut the link in the middle of a character.
    return path.replace(/%.{0,2}/g, " ");
  }
}

/**
 * The page at a path, for the server that answers it and the client that shows it. Links pass through chats, so case
 * does not matter, nor what is stuck to their end.
 */
export function parsePagePath(path: string): PageAddress | undefined {
  const [, first = "", rest = "", ...more] = decoded(path).split("/");
  const folder = upperAlphanumeric(first).toLowerCase();
  const written = /[\p{L}\p{N}][\p{L}\p{N}\p{Cf}-]*/u.exec(rest)?.[0] ?? "";
  const word = upperAlphanumeric(written) || undefined;
  if (upperAlphanumeric(more.join("")) !== "") return undefined;
  if (!word && (folder === "" || isPageName(folder))) return { page: folder || "home" };
  // Ids are never typed, and those of stored replays have every digit.
  if (folder === "replay") return { page: "replay", id: word };
  if (folder === "practice")
    return { page: "practice", boss: /[\w-]{1,64}/.exec(written.toLowerCase())?.[0] };
  const code = word && (findCodeInText(rest, ROOM_CODE_LENGTH, WATCH_KEY_LENGTH) ?? normaliseCode(word));
  if (folder === "screen") return { page: "big-screen", code };
  if (!code || !["r", "watch"].includes(folder)) return undefined;
  return { page: "room", kind: folder === "r" ? "join" : "watch", code };
}
