/** Why a request fails, with its HTTP status. */
export const REFUSAL_HTTP_STATUS = {
  "bad-request": 400,
  "bad-name": 400,
  "bad-team": 400,
  "bad-roster": 400,
  "no-upgrade": 400,
  "bad-origin": 403,
  locked: 403,
  removed: 403,
  "awaiting-approval": 403,
  banned: 403,
  "not-host": 403,
  "not-owned": 403,
  "level-too-low": 403,
  "not-enough-gold": 403,
  "no-such-boss": 404,
  "no-such-code": 404,
  "no-such-replay": 404,
  "no-such-room": 404,
  "no-such-route": 404,
  full: 409,
  "audience-full": 409,
  "other-tab": 409,
  "own-code": 409,
  "has-progress": 409,
  "seat-expired": 410,
  "profile-moved": 410,
  "profile-deleted": 410,
  "too-large": 413,
  outdated: 426,
  "too-fast": 429,
  "too-many-guesses": 429,
  "too-many-rooms": 429,
  "too-many-profiles": 429,
  "server-error": 500,
  busy: 503,
  restarting: 503,
  "rooms-down": 503,
  "storage-down": 503,
} as const;
export type RequestRefusal = keyof typeof REFUSAL_HTTP_STATUS;

export interface RefusalResponse {
  error: RequestRefusal;
  detail?: string;
  /** The limit that was met is shared by all who come through a proxy, for want of TRUSTED_PROXIES. */
  sharedAddress?: true;
}

/** The `detail` of a brawl's `full`. */
export const BRAWL_FULL_DETAIL = "A brawl has one seat, its host's. Others watch it.";

/** Why the server closes a socket for good, with its close code. Any other code is a drop, to come back from. */
export const SOCKET_CLOSE_CODES = {
  shutdown: 4001,
  "other-tab": 4100,
  removed: 4101,
  flood: 4102,
  "bad-frame": 4103,
  "profile-moved": 4104,
  "profile-deleted": 4105,
  banned: 4106,
  idle: 4107,
  "seat-expired": 4108,
} as const;
export type CloseReason = keyof typeof SOCKET_CLOSE_CODES;

/** The queue closes a socket with this when it has found a duel. Asking to queue again gives the seat in it. */
export const MATCH_FOUND_CLOSE_CODE = 4200;

/** A party's room closes a socket with this when its place is elsewhere. Coming back, as after a drop, leads there. */
export const MOVED_CLOSE_CODE = 4201;

export const closeReasonOf = (code: unknown): CloseReason | undefined =>
  (Object.keys(SOCKET_CLOSE_CODES) as CloseReason[]).find((reason) => SOCKET_CLOSE_CODES[reason] === code);

/** Why a token is no longer valid. Its browser must generate another. */
export type TokenRevocation = "profile-moved" | "profile-deleted";

export const isTokenRevocation = (reason: unknown): reason is TokenRevocation =>
  reason === "profile-moved" || reason === "profile-deleted";

/** Why a guest loses every seat at once. */
export type EvictionReason = TokenRevocation | "banned";

/** Why a room message changed nothing. */
export type MessageRefusal =
  | "bad-message"
  | "not-seated"
  | "not-host"
  | "not-now"
  | "last-match"
  | "no-such-boss"
  | "too-fast"
  | "stale-choice"
  | "already-chosen"
  | "illegal-choice";
