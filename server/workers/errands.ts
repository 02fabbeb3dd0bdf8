import type { Piscina } from "piscina";
import { log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { FairQueue, type Asker, type QueueLimits } from "./fair-queue.ts";
import { startPool } from "./pool.ts";

/** A thread is let go after this long with nothing to do. */
const IDLE_MS = 60_000;
/** A task takes some tens of milliseconds. One that takes this long is stuck, or its thread never started. */
const STUCK_MS = 10_000;

/** Work that visitors ask for, done by turns on low-priority threads, which exist only while there is some. */
export class Errands<Task, Result> {
  private readonly pool: Piscina;
  private readonly queue: FairQueue;
  private isStopped = false;

  constructor(name: string, limits: QueueLimits, workerData?: unknown) {
    const threads = { minThreads: 0, maxThreads: limits.atOnce, idleTimeout: IDLE_MS };
    this.pool = startPool(name, { ...threads, isLowPriority: true, workerData });
    this.queue = new FairQueue(limits);
  }

  /** Fails with a refusal, and nothing else: also if the result is no longer wanted when the task's turn comes. */
  run(asker: Asker, task: Task, isWanted: () => boolean): Promise<Result> {
    return this.queue.run(asker, async () => {
      if (this.isStopped || !isWanted()) throw new Refusal("busy");
      const stuck = new AbortController();
      const timer = setTimeout(() => stuck.abort("it took too long"), STUCK_MS);
      try {
        return (await this.pool.run(task, { signal: stuck.signal })) as Result;
      } catch (error) {
        this.noteFault(error);
        throw new Refusal("busy");
      } finally {
        clearTimeout(timer);
      }
    });
  }

  stop(): void {
    this.isStopped = true;
    void this.pool.destroy();
  }

  private noteFault(error: unknown): void {
    if (!this.isStopped) log.error({ err: error }, "fault in a worker thread");
  }
}
