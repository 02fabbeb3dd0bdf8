import type { RegisteredHandler, Room } from "@colyseus/core";

const rooms = new Set<Room>();

/** The rooms that this process runs. Colyseus has the list, and keeps it to itself. */
export const localRooms = (): Room[] => [...rooms];

export function trackLocalRooms(type: RegisteredHandler): void {
  type.on("create", (room: Room) => rooms.add(room)).on("dispose", (room: Room) => rooms.delete(room));
}
