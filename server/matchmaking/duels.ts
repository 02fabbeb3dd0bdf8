import { matchMaker } from "@colyseus/core";
import { MAX_QUEUED } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { DuelRequest, SeatGrant } from "../../shared/protocol/requests.ts";
import { Refusal } from "../refusal.ts";
import type { DuelSettings } from "../rooms/duel-room.ts";
import type { Ticket } from "../rooms/seats.ts";
import { createRoom, enter, reserve, type Listed } from "./rooms.ts";

export const createDuelRoom = (settings: DuelSettings): Promise<Listed> =>
  createRoom(ROOM_TYPES.duel, {
    ...settings,
    private: settings.kind === "private" || settings.kind === "bot",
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
  const duels = (await matchMaker.query({ name: ROOM_TYPES.duel })) as Listed[];
  return duels.find(({ metadata }) => metadata?.duel?.matched.includes(guestId));
}

let opening: Promise<Listed> | undefined;

async function theQueue(): Promise<Listed> {
  const [queue] = (await matchMaker.query({ name: ROOM_TYPES.queue })) as Listed[];
  if (queue) return queue;
  // Everyone who asks meanwhile waits for the same one.
  return (opening ??= (matchMaker.createRoom(ROOM_TYPES.queue, {}) as Promise<Listed>).finally(
    () => (opening = undefined),
  ));
}

/** A place in the queue, or the seat in the duel that it has found. So a drop or a reload can never lose a match. */
export async function joinQueue(ticket: Ticket): Promise<SeatGrant> {
  const match = await matchOf(ticket.guestId);
  if (match) return enter(match, ticket);
  if (ticket.rating === undefined) throw new Refusal("storage-down");
  const queue = await theQueue();
  if (queue.clients >= MAX_QUEUED) throw new Refusal("busy");
  return { reservation: await reserve(queue, ticket), watchKey: "" };
}
