import type { Room } from "@colyseus/core";
import { stopRoomTimers } from "../../library-patches/room-timers.ts";
import { recordTickTime } from "../../ops/counters.ts";
import { tickScheduler } from "./tick-scheduler.ts";

type TickingRoom = Pick<Room, "clock" | "setTimestep" | "patchRate"> & {
  onUncaughtException(error: Error, method: string): void;
};

/**
 * Runs a room's tick on the process's scheduler, and leaves patching to it. `step` gets the time when the tick was due,
 * on the room's clock. The other parts run only if it returns true. Returns a function that stops it.
 */
export function stepEveryTick(
  room: TickingRoom,
  type: "raid" | "wilds",
  step: (dueAt: number) => unknown,
  ...rest: (() => void)[]
): () => void {
  stopRoomTimers(room);
  const { clock } = room;
  let isRestDue = false;
  let spentMs = 0;
  return tickScheduler.listen(1 + rest.length, (part, due) => {
    if (part > 0 && !(isRestDue && part <= rest.length)) return;
    const start = performance.now();
    try {
      if (part > 0) rest[part - 1]?.();
      else {
        isRestDue = false;
        spentMs = 0;
        clock.tick();
        isRestDue = step(clock.elapsedTime - (start - due)) === true;
      }
    } catch (error) {
      room.onUncaughtException(error as Error, "step");
    }
    spentMs += performance.now() - start;
    if (!isRestDue || part === rest.length) recordTickTime(type, spentMs);
  });
}
