import type { Room } from "@colyseus/core";

const NEVER_MS = 2 ** 31 - 1;

/**
 * Leaves a room's clock and patches to the caller. Colyseus has no switch for this: with no patch rate and no timestep,
 * it starts a timer of its own to move the clock. So the room first gets a timestep that never comes.
 */
export function stopRoomTimers(room: Pick<Room, "setTimestep" | "patchRate">): void {
  room.setTimestep(() => undefined, NEVER_MS);
  room.patchRate = null;
}
