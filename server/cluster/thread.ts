import { performance } from "node:perf_hooks";
import { metronome } from "../rooms/metronome.ts";
import type { Reading } from "./load.ts";

/** Returns the way to read this thread. Each reading covers the time since the one before. */
export function watchThread(): () => Reading {
  let last = performance.eventLoopUtilization();
  metronome.takeLateness();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    // A process that is kept off its core while it waits looks idle. Its ticks are late all the same.
    const lateMs = metronome.takeLateness();
    return { busy: performance.eventLoopUtilization(last, before).utilization || 0, lateMs };
  };
}
