import type { RoomClock } from "colyseus.js";

/**
 * Sets a room's clock to the time of its last patch. The SDK's clock has `reset`, but its public type does not, and
 * its class is not exported, so there is no other way to get a fresh one.
 */
export function resetClock(clock: RoomClock): void {
  const time = clock.lastServerTime();
  (clock as RoomClock & { reset(): void }).reset();
  clock.sample(time, -1);
}
