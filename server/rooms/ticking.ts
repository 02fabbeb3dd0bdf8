import type { Room } from "@colyseus/core";
import { timed } from "../ops/counters.ts";
import { metronome } from "./metronome.ts";

const NEVER_MS = 2 ** 31 - 1;

type TickingRoom = Pick<Room, "clock" | "setTimestep" | "patchRate"> & {
  onUncaughtException(error: Error, method: string): void;
};

/**
 * Steps a room on the process's metronome, and leaves patching to the step. `step` is told when it was due, on the
 * room's clock. Returns the way to stop.
 */
export function stepEveryTick(
  room: TickingRoom,
  type: "raid" | "wilds",
  step: (dueAt: number) => void,
): () => void {
  // In this order, or Colyseus would start a timer to move the room's clock.
  room.setTimestep(() => undefined, NEVER_MS);
  room.patchRate = null;
  return metronome.listen(
    timed(type, (lateByMs: number) => {
      try {
        room.clock.tick();
        step(room.clock.elapsedTime - lateByMs);
      } catch (error) {
        room.onUncaughtException(error as Error, "step");
      }
    }),
  );
}
