import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import type { JoinTicket } from "../rooms/common/ticket.ts";
import type { Store } from "../store/store.ts";
import { roomsOfGuest } from "./directory.ts";
import { createRoom, reservePlace } from "./rooms.ts";

export const findGuestValley = async (guestId: string): Promise<ListedRoom | undefined> =>
  (await roomsOfGuest(guestId)).find(({ metadata }) => metadata?.owner === guestId);

async function findOrCreateValley(store: Store, { guestId, name }: JoinTicket): Promise<ListedRoom> {
  const own = await findGuestValley(guestId);
  if (own) return own;
  const leased = await store.run({ guestId }, "change", "takeWildsLease", { id: guestId, name });
  return createRoom(ROOM_TYPES.wilds, { ...leased, private: true });
}

/**
 * The seat in a guest's own valley. Two tabs that ask at once get the same room. A new one needs the database: it
 * never starts blank for want of it.
 */
export const enterValley = async (store: Store, ticket: JoinTicket): Promise<SeatGrant> =>
  reservePlace(
    await cluster.exclusively(`valley:${ticket.guestId}`, () => findOrCreateValley(store, ticket)),
    ticket,
  );
