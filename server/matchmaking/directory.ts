import { matchMaker, type IRoomCache } from "@colyseus/core";
import { WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom, RoomIndex } from "../cluster/indexes.ts";
import type { ListingQuery } from "../cluster/listings.ts";
import { Refusal } from "../errors.ts";

const SLOW_CALL_MS = 1500;

/** During a rolling update these go between two versions, with their arguments. So do not rename them. */
type RoomMethod =
  | ("admit" | "awaits" | "dismiss" | "hear" | "reportSoon" | "describe")
  | ("isHostedBy" | "rosterJson" | "takeRoster")
  | ("place" | "report" | "followProfile" | "featuredRoomId");
type RoomAddress = { roomId: string } | { watchKey: string };

/** What goes through Redis can only fail for want of it. Colyseus's own error may quote a ticket. */
export async function withRedisRefusal<Result>(work: () => Promise<Result>): Promise<Result> {
  if (cluster.redis === "none") return work();
  cluster.requireRedis();
  return work().catch((error: unknown) =>
    Promise.reject(error instanceof Refusal ? error : new Refusal("rooms-down")),
  );
}

const isLive = (processId: string) => cluster.statusOf(processId) !== "gone";

/** The first rooms of an index. Unless `from` says otherwise, they are those of every process not known to be dead. */
export const findRooms = (index: RoomIndex, search: ListingQuery = {}): Promise<ListedRoom[]> =>
  withRedisRefusal(async () => cluster.listings.find(index, { from: isLive, ...search }));

export const countRooms = (index: RoomIndex): Promise<number> =>
  withRedisRefusal(async () => cluster.listings.count(index));

/** Where a guest has a seat, has been matched, or owns the valley. */
export const roomsOfGuest = (guestId: string): Promise<ListedRoom[]> => findRooms(`guest:${guestId}`);

async function lookUp(name: RoomAddress): Promise<ListedRoom | undefined> {
  if ("watchKey" in name) {
    const index = `watch:${name.watchKey}` as const;
    return cluster.localListings.find(index)[0] ?? (await findRooms(index))[0];
  }
  const { roomId } = name;
  const room =
    cluster.localListings.get(roomId) ?? (await withRedisRefusal(async () => cluster.listings.get(roomId)));
  return room && isLive(room.processId) ? room : undefined;
}

export async function findRoom(name: RoomAddress): Promise<ListedRoom> {
  const wasComplete = cluster.isComplete;
  const room = await lookUp(name);
  // A queue is a room too, but has no seats.
  if (room?.metadata?.watchKey) return room;
  // Or a player would be told that their game is over, while its process is still listing it again.
  throw new Refusal(wasComplete && cluster.isComplete ? "no-such-room" : "rooms-down");
}

export const findRoomByCodeOrKey = (codeOrKey: string): Promise<ListedRoom> =>
  findRoom(codeOrKey.length === WATCH_KEY_LENGTH ? { watchKey: codeOrKey } : { roomId: codeOrKey });

/** Runs something that calls a room, which may be in another process. */
export async function withRoomProcess<Result>(
  { processId, roomId }: IRoomCache,
  work: () => Promise<Result>,
): Promise<Result> {
  if (processId === matchMaker.processId) {
    // It has closed since its listing was read. Colyseus would look for it in other processes, and throw.
    if (!cluster.localListings.get(roomId)) throw new Refusal("no-such-room");
    return work();
  }
  // So that those who come next are not kept waiting too.
  const slowTimer = setTimeout(() => cluster.markSilent(processId), SLOW_CALL_MS);
  return withRedisRefusal(work).finally(() => clearTimeout(slowTimer));
}

/** Calls a room's method. Its arguments and its answer travel as JSON. */
export const callRoom = (room: IRoomCache, method: RoomMethod, ...args: unknown[]): Promise<unknown> =>
  withRoomProcess(room, () =>
    matchMaker.remoteRoomCall<Record<RoomMethod, unknown>>(room.roomId, method, args),
  );
