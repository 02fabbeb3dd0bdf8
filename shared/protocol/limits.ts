import { TICK_MS } from "../math/units.ts";

/** Goes up when a page that is still open could no longer play. */
export const PROTOCOL_VERSION = 2;
/** Goes up when a program, which draws nothing, could no longer play. */
export const OLDEST_PROTOCOL_VERSION = 1;

/** State goes out on every second tick. */
export const TICKS_PER_PATCH = 2;
export const PATCH_MS = TICKS_PER_PATCH * TICK_MS;

/** How long a seat waits for a player who dropped or reloaded. */
export const SEAT_GRACE_MS = 60_000;

/** A host who switches app to send the invitation may be gone for minutes. */
export const EMPTY_PRIVATE_ROOM_MS = 5 * 60_000;

/** A host can undo this many of a room's latest removals at a time. */
export const MAX_UNDOABLE_REMOVALS = 8;

/** A party is forgotten after this long unused. Past either count, the least used makes room, or a new one is not stored. */
export const STORED_PARTIES = { days: 90, perFounder: 50, inAll: 20_000 } as const;

export const MAX_SPECTATORS = 250;
export const MAX_ROOMS = 500;
export const MAX_BODY_BYTES = 2048;
export const MAX_FRAME_BYTES = 1024;
/** What may wait in the server's memory for a socket that does not read. */
export const MAX_UNSENT_BYTES = 2_000_000;
/** How long a socket may take to finish the room's handshake. */
export const HANDSHAKE_TIMEOUT_MS = 30_000;

/** Token buckets: each holds `burst` uses, and regains `perSecond` of them. */
export const SOCKET_RATE_LIMITS = {
  /** Everything on one socket. A player sends 30 inputs a second, and a stall delivers many at once. */
  frames: { burst: 600, perSecond: 120 },
  messages: { burst: 30, perSecond: 10 },
  signals: { burst: 3, perSecond: 1 },
  cheers: { burst: 3, perSecond: 0.5 },
  /** In one duel room. Each is a result and a replay to save, however short. */
  rematches: { burst: 4, perSecond: 0.2 },
  /** Changes of boss and restarts of a practice, in one room. Each may send a whole encounter to everyone there. */
  newRounds: { burst: 8, perSecond: 1 },
} as const;

/** The party that every limit on an address leaves room for. The setting of the same name scales them all. */
export const PLAYERS_PER_ADDRESS = 30;

/** Calls to the API from one address: enough for thirty phones that all reconnect. */
export const REQUESTS_PER_ADDRESS = { count: 600, seconds: 10 } as const;

/** Requests for a place in a room. A phone that is coming back asks once a second, which its address is not charged. */
export const JOINS_PER_GUEST = { count: 30, seconds: 10 } as const;
export const JOINS_PER_ADDRESS = { count: 450, seconds: 30 } as const;
/** Rooms that were opened and are still there, with or without anybody in them. */
export const MAX_OPEN_ROOMS = { perGuest: 20, perAddress: 240 } as const;
/** Empty rooms that a crowded process keeps, for hosts who may be coming back. */
export const EMPTY_ROOMS_PER_ADDRESS = 8;
/** Tokens that have no profile, and take a seat or save something. */
export const NEW_GUESTS_PER_ADDRESS = { count: 300, seconds: 3600 } as const;
/** Wrong room codes and watch keys. */
export const ROOM_GUESSES_PER_ADDRESS = { count: 300, seconds: 600 } as const;
/** A socket that has died without closing is counted for some seconds more. */
export const SOCKETS_PER_ADDRESS = { open: 180, attempts: { burst: 300, perSecond: 40 } } as const;

/** How long a room lasts with no player doing anything, and how long if a party's TV shows it. */
export const ROOM_IDLE_TIMEOUT_MS = { room: 30 * 60_000, screen: 12 * 3_600_000 } as const;

export const TRANSFER_CODE_LIFETIME_MS = 10 * 60_000;
/** Wrong transfer codes from one address. */
export const TRANSFER_GUESSES_PER_ADDRESS = { count: 20, seconds: 600 } as const;

/** The two answers that can be large. */
export const EXPORTS_PER_ADDRESS = { count: 60, seconds: 60 } as const;
export const REPLAYS_PER_ADDRESS = { count: 300, seconds: 60 } as const;
/** Pages with a preview, and apart from those, pictures. */
export const PREVIEWS_PER_ADDRESS = { count: 120, seconds: 60 } as const;

/** A host's boss pays no profile that a raid has paid within this time: about as fast as a built-in one can be beaten. */
export const HOSTS_BOSS_PAYS_EVERY_MS = 90_000;

export const LEADERBOARD_ROWS = 50;
/** How many boards of earlier rules follow the current one. Any other can be asked for by its key. */
export const EARLIER_BOARDS = 3;
/** The latest duels, and times under earlier rules, that the hero screen lists. An export has them all. */
export const HISTORY_ROWS = 50;

export const MAX_QUEUED_PLAYERS = 2000;
