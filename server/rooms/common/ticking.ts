import type { Room } from "@colyseus/core";
import { recordTickTime } from "../../ops/counters.ts";
import { tickScheduler } from "./tick-scheduler.ts";

const NEVER_MS = 2 ** 31 - 1;

type TickingRoom = Pick<Room, "clock" | "setTimestep" | "patchRate"> & {
  onUncaughtException(error: Error, method: string): void;
};

/**
 * Runs the parts of a room's tick on the process's metronome, and leaves patching to them. Each is told when the tick
 * was due, on the room's clock. Returns the way to stop.
 */
export function stepEveryTick(
  room: TickingRoom,
  type: "raid" | "wilds",
  parts: ((dueAt: number) => void)[],
): () => void {
  // In this order, or Colyseus would start a timer to move the room's clock.
  room.setTimestep(() => undefined, NEVER_MS);
  room.patchRate = null;
  let dueAt = 0;
  let spentMs = 0;
  return tickScheduler.listen(
    parts.map((part, index) => (due) => {
      const start = performance.now();
      try {
        if (index === 0) {
          room.clock.tick();
          dueAt = room.clock.elapsedTime - (start - due);
          spentMs = 0;
        }
        part(dueAt);
      } catch (error) {
        room.onUncaughtException(error as Error, "step");
      }
      spentMs += performance.now() - start;
      if (index === parts.length - 1) recordTickTime(type, spentMs);
    }),
  );
}
