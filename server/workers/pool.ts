import { createRequire } from "node:module";
import type { Worker } from "node:worker_threads";
import { Piscina } from "piscina";
import { log } from "../log.ts";
import { withTimeout } from "../util/timeout.ts";

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** On other systems, priority belongs to the whole process, the tick thread included. */
const LOW_PRIORITY = process.platform === "linux" || process.platform === "win32" ? 10 : 0;

/** The longest that a stop waits for a thread to finish starting. */
const THREAD_START_MS = 1000;

const startedThreads = new WeakSet<Worker>();

/** Threads that run `NAME.worker.ts`: from `dist/`, or from the source under `npm run dev`. */
export function startWorkerPool(
  name: string,
  { isLowPriority, ...options }: Options & { isLowPriority?: boolean },
): Piscina {
  const pool = new Piscina({
    filename: createRequire(import.meta.url).resolve(`#workers/${name}`),
    niceIncrement: isLowPriority ? LOW_PRIORITY : 0,
    // Otherwise a thread that waits for a task runs no timer and reads no socket.
    atomics: "disabled",
    recordTiming: false,
    ...options,
  });
  pool.on("workerCreate", ({ id }: { id: number }) => {
    for (const thread of pool.threads) if (thread.threadId === id) startedThreads.add(thread);
  });
  // Without a listener, a thread that dies between tasks would end the process. The pool starts another.
  return pool.on("error", (error: unknown) => log.error({ err: error }, "fault in a worker thread"));
}

/** Running tasks fail. A late answer from one is not logged as an error. */
export async function stopWorkerPool(pool: Piscina): Promise<void> {
  pool.removeAllListeners("error").on("error", () => undefined);
  // Piscina loads a worker with `require`, and Node 20 aborts the process if a thread is ended while that links ES modules.
  const untilAllStarted = async () => {
    while (pool.threads.some((thread) => !startedThreads.has(thread)))
      await new Promise((resolve) => pool.once("workerCreate", resolve).once("workerDestroy", resolve));
  };
  await withTimeout(THREAD_START_MS, untilAllStarted());
  await pool.destroy();
}
