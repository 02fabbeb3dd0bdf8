/** Why a request for a seat fails, with its HTTP status. */
export const REQUEST_REFUSALS = {
  "bad-request": 400,
  "bad-name": 400,
  "bad-origin": 403,
  locked: 403,
  removed: 403,
  "no-such-room": 404,
  "no-such-route": 404,
  full: 409,
  "audience-full": 409,
  "other-tab": 409,
  "seat-expired": 410,
  "too-large": 413,
  outdated: 426,
  "too-fast": 429,
  "server-error": 500,
  busy: 503,
} as const;
export type RequestRefusal = keyof typeof REQUEST_REFUSALS;

/** Why the server closes a socket for good, with its close code. Any other code is a drop, to come back from. */
export const CLOSINGS = {
  shutdown: 4001,
  "other-tab": 4100,
  removed: 4101,
  flood: 4102,
  "bad-frame": 4103,
} as const;
export type Closing = keyof typeof CLOSINGS;

export const closingOf = (code: unknown): Closing | undefined =>
  (Object.keys(CLOSINGS) as Closing[]).find((reason) => CLOSINGS[reason] === code);

/** Why a room message changed nothing. */
export type MessageRefusal = "bad-message" | "bad-name" | "not-seated" | "not-host" | "not-now" | "too-fast";
