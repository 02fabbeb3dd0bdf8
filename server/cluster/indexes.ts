import type { IRoomCache } from "@colyseus/core";
import { isArena, ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import type { RoomMetadata } from "../rooms/common/listing.ts";

export type ListedRoom = IRoomCache<RoomMetadata>;

export type RoomIndex =
  | "open-raids"
  | "open-descents"
  | "open-tables"
  | "running-duels"
  | "live"
  | "queues"
  | "parties"
  | `${"open-raids" | "process" | "watch" | "guest" | "opener" | "address"}:${string}`;

/** The default boss's index has the name that earlier releases use. */
export const openRaidsIndex = (boss = DEFAULT_BOSS): RoomIndex =>
  boss === DEFAULT_BOSS ? "open-raids" : `open-raids:${boss}`;

const TOP_RANK = 9_999_999;

function liveRank(match: NonNullable<RoomMetadata["live"]>): number {
  const isBeingFought = match.kind === "duel" || match.stage === "fighting";
  return Number(isBeingFought) * 1e6 + match.spectators * 100 + match.players.length;
}

/** Every index that a room is in, with its rank there. */
function indexRanksOf({ name, processId, metadata }: ListedRoom): Map<RoomIndex, number> {
  const ranks = new Map<RoomIndex, number>([[`process:${processId}`, 0]]);
  if (name === ROOM_TYPES.queue) return ranks.set("queues", 0);
  if (name === ROOM_TYPES.party) ranks.set("parties", 0);
  if (!metadata) return ranks;
  const { watchKey, guestIds, owner, opener, duel, live, open } = metadata;
  ranks.set(`watch:${watchKey}`, 0);
  for (const id of [...guestIds, ...(duel?.matched ?? []), owner]) if (id) ranks.set(`guest:${id}`, 0);
  if (opener) ranks.set(`opener:${opener.guestId}`, 0).set(`address:${opener.addressId}`, 0);
  if (metadata.private) return ranks;
  if (live) ranks.set("live", liveRank(live));
  // The fullest first: parties fill up, rather than everyone fighting alone.
  if (isArena(name) && open && !metadata.full)
    ranks.set(name === ROOM_TYPES.raid ? openRaidsIndex(metadata.boss) : "open-descents", guestIds.length);
  if (duel && open) ranks.set("open-tables", 0);
  else if (duel && duel.turn > 0)
    ranks.set(
      "running-duels",
      duel.players.reduce((sum, { rating = 0 }) => sum + rating, 0),
    );
  return ranks;
}

/** A line for each index that a room is in. As texts sort, the highest rank comes first, then the oldest room. */
export function indexEntriesOf(room: ListedRoom): string[] {
  const age = String(room.createdAt?.getTime() ?? 0).padStart(14, "0");
  return [...indexRanksOf(room)].map(([index, rank]) => {
    const place = String(TOP_RANK - Math.round(rank)).padStart(8, "0");
    return [index, place, age, room.processId, room.roomId].join(" ");
  });
}

export function parseIndexEntry(entry: string): { index: string; processId: string; roomId: string } {
  const [index = "", , , processId = "", roomId = ""] = entry.split(" ");
  return { index, processId, roomId };
}
