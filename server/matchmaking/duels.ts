import { matchMaker } from "@colyseus/core";
import { duelPolicyOf } from "../../shared/duel/policy.ts";
import { MAX_QUEUED_PLAYERS } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { DuelRequest, SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import { Refusal } from "../errors.ts";
import type { JoinTicket } from "../rooms/common/ticket.ts";
import type { DuelRoomSettings } from "../rooms/duel/duel-room.ts";
import type { Store } from "../store/store.ts";
import { findRooms, roomsOfGuest, withRedisRefusal } from "./directory.ts";
import { openParty } from "./parties.ts";
import { createRoom, reservePlace, reserveSocket } from "./rooms.ts";

export const createDuelRoom = (settings: DuelRoomSettings): Promise<ListedRoom> =>
  createRoom(ROOM_TYPES.duel, {
    ...settings,
    private: !duelPolicyOf(settings).isPublic,
    isPromised: duelPolicyOf(settings).isMatchmade,
  });

export async function openDuel(
  store: Store,
  { opponent, format, teams }: Pick<DuelRequest, "opponent" | "format" | "teams">,
  ticket: JoinTicket,
): Promise<SeatGrant> {
  if (opponent === "friend") return openParty(store, { table: { format, teams } }, ticket);
  const settings: DuelRoomSettings =
    opponent === "anyone"
      ? { kind: "open", format, teams }
      : { kind: "bot", format, teams, bot: opponent, invited: [ticket] };
  return reservePlace(await createDuelRoom(settings), ticket);
}

/** The rated duel that a guest is in, or is expected at. */
export async function findRatedDuel(guestId: string): Promise<ListedRoom | undefined> {
  return (await roomsOfGuest(guestId)).find(({ metadata }) => metadata?.duel?.matched.includes(guestId));
}

/** There is one queue for all processes. Should a stall leave two, the one with the lower id is it. */
export async function currentQueue(): Promise<ListedRoom | undefined> {
  const queues = await findRooms("queues", { from: (processId) => cluster.isOpen(processId) });
  return queues.sort((a, b) => (a.roomId < b.roomId ? -1 : 1))[0];
}

const openQueue = (): Promise<ListedRoom> =>
  cluster.exclusively(
    "open-queue",
    async () =>
      (await currentQueue()) ??
      (withRedisRefusal(() => matchMaker.createRoom(ROOM_TYPES.queue, {})) as Promise<ListedRoom>),
  );

/** A place in the queue, or the seat in the duel that it has found. So a drop or a reload can never lose a match. */
export async function joinQueue(ticket: JoinTicket): Promise<SeatGrant> {
  const match = await findRatedDuel(ticket.guestId);
  if (match) return reservePlace(match, ticket);
  if (ticket.rating === undefined) throw new Refusal("storage-down");
  const queue = (await currentQueue()) ?? (await openQueue());
  if (queue.clients >= MAX_QUEUED_PLAYERS) throw new Refusal("busy");
  return { reservation: await reserveSocket(queue, ticket), watchKey: "" };
}
