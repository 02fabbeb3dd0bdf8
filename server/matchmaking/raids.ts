import { matchMaker } from "@colyseus/core";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../rooms/seats.ts";
import { createRoom, enter, type Listed } from "./rooms.ts";

export const hostRaid = async (ticket: Ticket): Promise<SeatGrant> =>
  enter(await createRoom(ROOM_TYPES.raid, { private: true }), ticket);

async function joinOpenRaid(ticket: Ticket): Promise<SeatGrant> {
  const rooms = ((await matchMaker.query({ name: ROOM_TYPES.raid })) as Listed[]).filter(
    ({ metadata }) => !metadata?.private,
  );
  const guestsIn = (room: Listed) => room.metadata?.guestIds ?? [];
  const own = rooms.filter((room) => guestsIn(room).includes(ticket.guestId));
  // The fullest first: parties fill up, rather than everyone fighting alone.
  const open = rooms
    .filter(({ metadata }) => metadata?.open)
    .sort((a, b) => guestsIn(b).length - guestsIn(a).length);
  for (const room of [...own, ...open]) {
    try {
      return await enter(room, ticket);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return enter(await createRoom(ROOM_TYPES.raid, { private: false }), ticket);
}

let quickPlayLine: Promise<unknown> = Promise.resolve();

/** One at a time, so that friends who tap together land together. */
export function quickPlay(ticket: Ticket): Promise<SeatGrant> {
  const grant = quickPlayLine.then(() => joinOpenRaid(ticket));
  quickPlayLine = grant.catch(() => undefined);
  return grant;
}
