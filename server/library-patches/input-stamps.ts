import type { Room } from "@colyseus/core";

/**
 * Has a room's clients stamp each input with both of their clocks. Colyseus asks for stamps only in a room that rewinds
 * something, so this rewinds no field of `anyEntity`. Its rewind runs on the wall clock, which no replay could repeat,
 * and the rules keep a history of their own.
 */
export function requestInputStamps(room: Pick<Room, "allowRewindState">, anyEntity: object): void {
  const rewind = room.allowRewindState();
  for (const mode of ["snapshot", "reckon"] as const) rewind.attach(anyEntity, { fields: [], mode });
}
