import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../rooms/seats.ts";
import { listRooms, type Listed } from "./directory.ts";
import { createRoom, enter } from "./rooms.ts";

export const hostRaid = async (ticket: Ticket): Promise<SeatGrant> =>
  enter(await createRoom(ROOM_TYPES.raid, { private: true }), ticket);

async function joinOpenRaid(ticket: Ticket): Promise<SeatGrant | undefined> {
  const rooms = (await listRooms(ROOM_TYPES.raid)).filter(({ metadata }) => !metadata?.private);
  const guestsIn = (room: Listed) => room.metadata?.guestIds ?? [];
  const own = rooms.filter((room) => guestsIn(room).includes(ticket.guestId));
  // The fullest first: parties fill up, rather than everyone fighting alone.
  const open = rooms
    .filter(({ metadata, processId }) => metadata?.open && cluster.isWelcoming(processId))
    .sort((a, b) => guestsIn(b).length - guestsIn(a).length);
  for (const room of [...own, ...open]) {
    if (cluster.standingOf(room.processId) !== "alive") continue;
    try {
      return await enter(room, ticket);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

/** Another process may have opened one while this one waited for its turn. */
const openRaid = (ticket: Ticket): Promise<SeatGrant> =>
  cluster.exclusively(
    "open-raid",
    async () =>
      (await joinOpenRaid(ticket)) ?? enter(await createRoom(ROOM_TYPES.raid, { private: false }), ticket),
  );

/** One at a time, so that friends who tap together land together. */
export const quickPlay = (ticket: Ticket): Promise<SeatGrant> =>
  cluster.inLine("quick-play", async () => (await joinOpenRaid(ticket)) ?? openRaid(ticket));
