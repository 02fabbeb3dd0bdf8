import { MAX_OPEN_ROOMS } from "../../shared/protocol/limits.ts";
import { reuseGuests } from "../load/bot-connection.ts";

/** With the raid and one more guest, nearly all the sockets that one address may have. */
export const ROOM_COUNT = 170;

/** Opens that many, one after another, as the fewest guests that may hold them. */
export async function openRooms<Room>(open: () => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  reuseGuests(Math.ceil(ROOM_COUNT / MAX_OPEN_ROOMS.perGuest));
  while (rooms.length < ROOM_COUNT) rooms.push(await open());
  return rooms;
}
