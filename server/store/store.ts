import { StartError } from "../config/config.ts";
import { isRefusal, Refusal } from "../errors.ts";
import { log } from "../log.ts";
import { FairQueue, type Requester } from "../workers/fair-queue.ts";
import { startWorkerPool, stopWorkerPool } from "../workers/pool.ts";
import { QUERY_LANES, type QueryLane } from "./lanes.ts";
import type { DATABASE_OPERATIONS } from "./operations.ts";
import type { Db } from "./tables.ts";
import type { DatabaseTask, TaskOutcome, TaskRunnerSettings } from "./task-runner.ts";

/** An outage fails every request, and would flood the log. */
const WARN_EVERY_MS = 10_000;
/** A failure that nothing has tried again for this long says nothing about the present. */
const FAILURE_LASTS_MS = 10_000;

const QUEUE_LIMITS = { perGuest: 32, total: 2000, waitMs: 10_000 };

type Operations = typeof DATABASE_OPERATIONS;
type Operation<Of extends QueryLane, Name> = Name extends keyof Operations[Of] ? Operations[Of][Name] : never;
type Arguments<Work> = Work extends (db: Db, ...args: infer Args) => unknown ? Args : never;
type Answer<Work> = Work extends (...args: never[]) => Promise<infer Result> ? Result : never;

interface Thread {
  run(task: DatabaseTask): Promise<TaskOutcome>;
  stop?(): Promise<void>;
}

function startThread(workerData: TaskRunnerSettings, isLowPriority: boolean): Thread {
  // The queues decide how many tasks it has. It starts with the first.
  const tasks = { minThreads: 0, maxThreads: 1, idleTimeout: Infinity, concurrentTasksPerWorker: 16 };
  const pool = startWorkerPool("database", { workerData, isLowPriority, ...tasks });
  return { run: (task) => pool.run(task) as Promise<TaskOutcome>, stop: () => stopWorkerPool(pool) };
}

function unwrapOutcome(outcome: TaskOutcome): unknown {
  if ("result" in outcome) return outcome.result;
  if ("refusal" in outcome) throw new Refusal(outcome.refusal, outcome.detail);
  if ("startError" in outcome) throw new StartError(outcome.startError);
  throw Object.assign(outcome.failure, { code: outcome.code });
}

/**
 * A running server's access to its database. No query runs on the thread that rooms tick on. Work that fails
 * for any reason but a refusal of its own is refused as `storage-down`.
 */
export class Store {
  private readonly queues = new Map<QueryLane, FairQueue>();
  private readonly running = new Set<Promise<TaskOutcome>>();
  private closing: Promise<void> | undefined;
  private warnedAt = -Infinity;
  /** Apart, since a full disk or a locked file can still be read. */
  private readonly failedAt = new Map<"read" | "write", number>();

  /** Opens and migrates the database, or throws a `StartError`. */
  static async open({
    databaseUrl,
    dataDir,
    nameFilter,
  }: Omit<TaskRunnerSettings, "isPrepared">): Promise<Store> {
    const settings = { databaseUrl, dataDir, nameFilter, isPrepared: false };
    // Threads cannot share a database in memory.
    const inMemory = !databaseUrl &&
      !dataDir && { run: (await import("./task-runner.ts")).createTaskRunner(settings) };
    const main: Thread = inMemory || startThread(settings, false);
    try {
      unwrapOutcome(await main.run("open"));
    } catch (error) {
      await main.stop?.();
      throw error;
    }
    return new Store(main, inMemory || startThread({ ...settings, isPrepared: true }, true));
  }

  private constructor(
    private readonly main: Thread,
    private readonly browsing: Thread,
  ) {}

  /** By the latest work. A server's poll for notices keeps this fresh. */
  get isUp(): boolean {
    return performance.now() - Math.max(...this.failedAt.values()) > FAILURE_LASTS_MS;
  }

  /** How much work waits in each queue. */
  get waiting(): [QueryLane, number][] {
    return (Object.keys(QUERY_LANES) as QueryLane[]).map((lane) => [
      lane,
      this.queues.get(lane)?.waiting ?? 0,
    ]);
  }

  /** Runs one of `DATABASE_OPERATIONS`, when it is `requester`'s turn. */
  run<Of extends QueryLane, Name extends keyof Operations[Of] & string>(
    requester: Requester,
    lane: Of,
    name: Name,
    ...args: Arguments<Operation<Of, Name>>
  ): Promise<Answer<Operation<Of, Name>>> {
    const queue =
      this.queues.get(lane) ?? new FairQueue({ ...QUEUE_LIMITS, concurrency: QUERY_LANES[lane].concurrency });
    this.queues.set(lane, queue);
    return queue
      .run(requester, () => this.perform({ lane, name, args }) as Promise<Answer<Operation<Of, Name>>>)
      .catch((error: unknown) => {
        throw isRefusal(error, "busy") ? this.failure(new Error(`The queue "${lane}" is too long.`)) : error;
      });
  }

  /** Lets the work that has begun end, and refuses the rest. libsql aborts the process if its thread is ended in a query. */
  close(): Promise<void> {
    return (this.closing ??= (async () => {
      await Promise.allSettled(this.running);
      await this.browsing.stop?.();
      await this.main.run("close").finally(() => this.main.stop?.());
    })());
  }

  private async perform(task: Exclude<DatabaseTask, string>): Promise<unknown> {
    const kind = QUERY_LANES[task.lane].access;
    if (this.closing) throw new Refusal("storage-down");
    const outcome = (task.lane === "browse" ? this.browsing : this.main).run(task);
    this.running.add(outcome);
    try {
      const result = unwrapOutcome(await outcome.finally(() => this.running.delete(outcome)));
      this.failedAt.delete(kind);
      return result;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.failedAt.set(kind, performance.now());
      throw this.failure(error);
    }
  }

  private failure(error: unknown): Refusal {
    if (!this.closing && performance.now() - this.warnedAt >= WARN_EVERY_MS) {
      this.warnedAt = performance.now();
      log.warn({ err: error }, "the database failed");
    }
    return new Refusal("storage-down");
  }
}
