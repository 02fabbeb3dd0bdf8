/** No vowels, so no words; no 0 or 1, so no mix-ups with letters. */
export const CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ23456789";
export const ROOM_CODE_LENGTH = 5;
/** A watch key lets its holder see a room, and tells them nothing of its code. */
export const WATCH_KEY_LENGTH = 12;

/** The secret by which a browser proves who it is. */
export const GUEST_TOKEN = /^[\w-]{32,128}$/;

/** A code as people type it: in any case, with spaces or dashes. */
export const tidyCode = (typed: string): string =>
  typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");

export const joinPath = (code: string): string => `/r/${code}`;
export const watchPath = (codeOrKey: string): string => `/watch/${codeOrKey}`;

export type Page = { page: "home" } | { page: "join" | "watch"; code: string };

/** The page at a path, for the server that answers it and the client that shows it. */
export function pageAt(path: string): Page | undefined {
  if (path === "/") return { page: "home" };
  const [, kind, code] = /^\/(r|watch)\/([\w-]{1,32})\/?$/.exec(path) ?? [];
  return code ? { page: kind === "r" ? "join" : "watch", code: tidyCode(code) } : undefined;
}
