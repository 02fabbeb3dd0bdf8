import { matchMaker } from "@colyseus/core";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { Ticket } from "../rooms/seats.ts";
import type { Store } from "../store/store.ts";
import { takeHold } from "../store/wilds.ts";
import { createRoom, enter, type Listed } from "./rooms.ts";

async function valleyOf(store: Store, { guestId, name }: Ticket): Promise<Listed> {
  const rooms = (await matchMaker.query({ name: ROOM_TYPES.wilds })) as Listed[];
  const own = rooms.find(({ metadata }) => metadata?.owner === guestId);
  if (own) return own;
  const held = await store.write((db) => takeHold(db, { id: guestId, name }));
  return createRoom(ROOM_TYPES.wilds, { ...held, private: true });
}

/** By guest id. Two tabs that ask at once wait for the same room. */
const opening = new Map<string, Promise<Listed>>();

/** The seat in a guest's own valley. A new room needs the database: it never starts blank for want of it. */
export async function enterValley(store: Store, ticket: Ticket): Promise<SeatGrant> {
  const { guestId } = ticket;
  const room = opening.get(guestId) ?? valleyOf(store, ticket).finally(() => opening.delete(guestId));
  opening.set(guestId, room);
  return enter(await room, ticket);
}
