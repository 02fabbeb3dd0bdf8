import type { DuelFormatName } from "../duel/formats.ts";
import type { SeatGrant } from "./requests.ts";

/** What a grant's `reservation.name` can be, but for `party`, which takes no sockets. */
export const ROOM_TYPES = {
  raid: "raid",
  descent: "descent",
  duel: "duel",
  queue: "queue",
  brawl: "brawl",
  wilds: "wilds",
  hall: "hall",
  party: "party",
} as const;

export type RoomType = Exclude<keyof typeof ROOM_TYPES, "party">;

export interface ListedDuel {
  format: DuelFormatName;
  ranked: boolean;
  players: { name: string; rating?: number }[];
  /** 0 at a table. */
  turn: number;
  spectators: number;
}

/** The answer to `GET /api/duels`. Private challenges and games against bots are not in it. */
export interface Lobby {
  /** Tables with a free seat. */
  open: (ListedDuel & { code: string })[];
  running: (ListedDuel & { watchKey: string })[];
  /** How many are in the ranked queue. */
  queued: number;
}

export const LOBBY_ROWS = 50;
/** A list is this old at most, and a page need not ask more often. */
export const LOBBY_CACHE_MS = 1000;

/** Changes when a party sends its visitor to another of its rooms, where nothing of the last one applies. */
export const partyRoomOf = (grant: SeatGrant | undefined): string | undefined =>
  grant?.party && grant.reservation.roomId;

/** These two have the same state, and take the same inputs. */
export const isArena = (type: string | undefined): type is "raid" | "descent" =>
  type === ROOM_TYPES.raid || type === ROOM_TYPES.descent;
