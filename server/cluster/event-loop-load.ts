import { performance } from "node:perf_hooks";
import { tickScheduler } from "../rooms/common/tick-scheduler.ts";
import type { EventLoopSample } from "./load.ts";

/** Returns a function that measures this thread. Each reading covers the time since the one before. */
export function createThreadReader(): () => EventLoopSample {
  let last = performance.eventLoopUtilization();
  tickScheduler.takeLateness();
  return () => {
    const before = last;
    last = performance.eventLoopUtilization();
    // A process that is kept off its core while it waits looks idle. Its ticks are late all the same.
    const lateMs = tickScheduler.takeLateness();
    return { busy: performance.eventLoopUtilization(last, before).utilization || 0, lateMs };
  };
}
