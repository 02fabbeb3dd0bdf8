import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { Listed } from "../cluster/indexes.ts";
import type { Ticket } from "../rooms/seats.ts";
import type { Store } from "../store/store.ts";
import { roomsOf } from "./directory.ts";
import { createRoom, enter } from "./rooms.ts";

export const ownValley = async (guestId: string): Promise<Listed | undefined> =>
  (await roomsOf(guestId)).find(({ metadata }) => metadata?.owner === guestId);

async function valleyOf(store: Store, { guestId, name }: Ticket): Promise<Listed> {
  const own = await ownValley(guestId);
  if (own) return own;
  const held = await store.run({ guestId }, "change", "takeHold", { id: guestId, name });
  return createRoom(ROOM_TYPES.wilds, { ...held, private: true });
}

/**
 * The seat in a guest's own valley. Two tabs that ask at once get the same room. A new one needs the database: it
 * never starts blank for want of it.
 */
export const enterValley = async (store: Store, ticket: Ticket): Promise<SeatGrant> =>
  enter(await cluster.exclusively(`valley:${ticket.guestId}`, () => valleyOf(store, ticket)), ticket);
