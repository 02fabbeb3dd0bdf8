import { matchMaker } from "@colyseus/core";
import { MAX_QUEUED } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { DuelRequest, SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { Listed } from "../cluster/indexes.ts";
import { Refusal } from "../refusal.ts";
import type { DuelSettings } from "../rooms/duel-room.ts";
import type { Ticket } from "../rooms/seats.ts";
import { findRooms, roomsOf, throughRedis } from "./directory.ts";
import { createRoom, enter, reserve } from "./rooms.ts";

export const createDuelRoom = (settings: DuelSettings): Promise<Listed> =>
  createRoom(ROOM_TYPES.duel, {
    ...settings,
    private: settings.kind === "private" || settings.kind === "bot",
    isPromised: settings.kind === "ranked",
  });

export async function openDuel(
  { opponent, format }: Pick<DuelRequest, "opponent" | "format">,
  ticket: Ticket,
): Promise<SeatGrant> {
  const settings: DuelSettings =
    opponent === "friend" || opponent === "anyone"
      ? { kind: opponent === "friend" ? "private" : "open", format }
      : { kind: "bot", format, bot: opponent, invited: [ticket] };
  return enter(await createDuelRoom(settings), ticket);
}

/** The rated duel that a guest is in, or is expected at. */
export async function matchOf(guestId: string): Promise<Listed | undefined> {
  return (await roomsOf(guestId)).find(({ metadata }) => metadata?.duel?.matched.includes(guestId));
}

/** There is one queue for all processes. Should a stall leave two, the one with the lower id is it. */
export async function currentQueue(): Promise<Listed | undefined> {
  const queues = await findRooms("queues", { from: (processId) => cluster.isOpen(processId) });
  return queues.sort((a, b) => (a.roomId < b.roomId ? -1 : 1))[0];
}

const openQueue = (): Promise<Listed> =>
  cluster.exclusively(
    "open-queue",
    async () =>
      (await currentQueue()) ??
      (throughRedis(() => matchMaker.createRoom(ROOM_TYPES.queue, {})) as Promise<Listed>),
  );

/** A place in the queue, or the seat in the duel that it has found. So a drop or a reload can never lose a match. */
export async function joinQueue(ticket: Ticket): Promise<SeatGrant> {
  const match = await matchOf(ticket.guestId);
  if (match) return enter(match, ticket);
  if (ticket.rating === undefined) throw new Refusal("storage-down");
  const queue = (await currentQueue()) ?? (await openQueue());
  if (queue.clients >= MAX_QUEUED) throw new Refusal("busy");
  return { reservation: await reserve(queue, ticket), watchKey: "" };
}
