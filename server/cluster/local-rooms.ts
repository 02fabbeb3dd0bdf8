import type { RegisteredHandler, Room } from "@colyseus/core";

const rooms = new Set<Room>();

/** The rooms that this process runs. Colyseus does not export its own list. */
export const localRooms = (): Room[] => [...rooms];

export function trackLocalRooms(type: RegisteredHandler): void {
  type.on("create", (room: Room) => rooms.add(room)).on("dispose", (room: Room) => rooms.delete(room));
}
