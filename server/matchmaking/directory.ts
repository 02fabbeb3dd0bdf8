import { matchMaker, type IRoomCache } from "@colyseus/core";
import { cluster } from "../cluster/cluster.ts";
import { Refusal } from "../refusal.ts";
import type { BrawlRoom } from "../rooms/brawl-room.ts";
import type { Listing } from "../rooms/listing.ts";

const SLOW_CALL_MS = 1500;

export type Listed = IRoomCache<Listing>;
type RoomMethod = "admit" | "dismiss" | "hear" | "isHostedBy" | "rosterJson" | "takeRoster";
type Name = { roomId: string } | { watchKey: string };

/** What goes through Redis can only fail for want of it. Colyseus's own error may quote a ticket. */
export async function throughRedis<Result>(work: () => Promise<Result>): Promise<Result> {
  if (cluster.redis === "none") return work();
  cluster.requireRedis();
  return work().catch((error: unknown) =>
    Promise.reject(error instanceof Refusal ? error : new Refusal("rooms-down")),
  );
}

const isLive = ({ processId }: Listed) => cluster.standingOf(processId) !== "gone";

/** The rooms of every process that is not known to be dead, or only those of one type. */
export async function listRooms(name?: string): Promise<Listed[]> {
  return ((await throughRedis(() => matchMaker.query(name ? { name } : {}))) as Listed[]).filter(isLive);
}

async function lookUp(name: Name): Promise<Listed | undefined> {
  const isIt = ({ roomId, metadata }: Listed) =>
    "roomId" in name ? roomId === name.roomId : metadata?.watchKey === name.watchKey;
  const own = (cluster.ownListings as Listed[]).find(isIt);
  if (own) return own;
  if ("watchKey" in name) return (await listRooms()).find(isIt);
  const found = await throughRedis(() => matchMaker.findRoomsByIds([name.roomId]));
  return ([...found.values()] as Listed[]).find(isLive);
}

export async function findRoom(name: Name): Promise<Listed> {
  const wasWhole = cluster.isWhole;
  const room = await lookUp(name);
  // A queue is a room too, but has no seats.
  if (room?.metadata?.watchKey) return room;
  // Or a player would be told that their game is over, while its process is still listing it again.
  throw new Refusal(wasWhole && cluster.isWhole ? "no-such-room" : "rooms-down");
}

/** Runs something that calls a room, which may be in another process. */
export async function reaching<Result>(
  { processId }: IRoomCache,
  work: () => Promise<Result>,
): Promise<Result> {
  if (processId === matchMaker.processId) return work();
  // So that those who come next are not kept waiting too.
  const patience = setTimeout(() => cluster.doubt(processId), SLOW_CALL_MS);
  return throughRedis(work).finally(() => clearTimeout(patience));
}

/** Calls a room's method. Its arguments and its answer travel as JSON. */
export const callRoom = (room: IRoomCache, method: RoomMethod, ...args: unknown[]): Promise<unknown> =>
  reaching(room, () => matchMaker.remoteRoomCall<BrawlRoom>(room.roomId, method, args));
