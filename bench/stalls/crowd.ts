import { OPEN_ROOMS } from "../../shared/protocol/limits.ts";
import { reuseGuests } from "../load/bot-link.ts";

/** With the raid and one more guest, nearly all the sockets that one address may have. */
export const ROOMS = 170;

/** Opens that many, one after another, as the fewest guests that may hold them. */
export async function openRooms<Room>(open: () => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  reuseGuests(Math.ceil(ROOMS / OPEN_ROOMS.perGuest));
  while (rooms.length < ROOMS) rooms.push(await open());
  return rooms;
}
