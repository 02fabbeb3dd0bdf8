import type { RegisteredHandler, Room } from "@colyseus/core";

const rooms = new Set<Room>();
const opened = new WeakSet<Room>();

/** The rooms that this process runs. Colyseus does not export its own list. */
export const localRooms = (): Room[] => [...rooms];

/**
 * Whether it got the code that it asked for. A stalled process may create a room late, after another process has.
 * Colyseus then disposes of the copy, which must not report or save in the name of the real room.
 */
export const wasOpened = (room: Room): boolean => opened.has(room);

export function trackLocalRooms(type: RegisteredHandler): void {
  type.on("create", (room: Room) => opened.add(room));
  type.on("create", (room: Room) => rooms.add(room)).on("dispose", (room: Room) => rooms.delete(room));
}
