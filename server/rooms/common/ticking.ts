import type { Room } from "@colyseus/core";
import { stopRoomTimers } from "../../library-patches/room-timers.ts";
import { recordTickTime } from "../../ops/counters.ts";
import { tickScheduler } from "./tick-scheduler.ts";

type TickingRoom = Pick<Room, "clock" | "setTimestep" | "patchRate"> & {
  onUncaughtException(error: Error, method: string): void;
};

/**
 * Runs the parts of a room's tick on the process's scheduler, and leaves patching to them. Each gets the time when the tick
 * was due, on the room's clock. Returns a function that stops it.
 */
export function stepEveryTick(
  room: TickingRoom,
  type: "raid" | "wilds",
  parts: ((dueAt: number) => void)[],
): () => void {
  stopRoomTimers(room);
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
