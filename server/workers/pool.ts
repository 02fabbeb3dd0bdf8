import { createRequire } from "node:module";
import type { Worker } from "node:worker_threads";
import { Piscina } from "piscina";
import { log } from "../log.ts";

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** On other systems, priority belongs to the whole process, the tick thread included. */
const LOW_PRIORITY = process.platform === "linux" || process.platform === "win32" ? 10 : 0;

/** Settles once a new thread has loaded its modules, which its first message says, or has ended. */
export const untilLoaded = (thread: Worker): Promise<unknown> =>
  new Promise((resolve) => thread.once("message", resolve).once("exit", resolve));

const loadings = new WeakMap<Worker, Promise<unknown>>();
process.on("worker", (thread) => loadings.set(thread, untilLoaded(thread)));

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
    // Piscina tries `require` before `import`, and Node 20 aborts the process if a thread is ended while `require` links
    // an ES module. These replace the process's own flags; NODE_OPTIONS still applies.
    execArgv: ["--no-experimental-require-module"],
    ...options,
  });
  // Without a listener, a thread that dies between tasks would end the process. The pool starts another.
  return pool.on("error", (error: unknown) => log.error({ err: error }, "fault in a worker thread"));
}

/**
 * Running tasks fail. A late answer from one is not logged as an error. Node 24 aborts the process if a thread is ended
 * while it imports a CommonJS module, so this waits for threads that are loading. Do not stop it during a task that imports.
 */
export async function stopWorkerPool(pool: Piscina): Promise<void> {
  pool.removeAllListeners("error").on("error", () => undefined);
  await Promise.all(pool.threads.flatMap((thread) => loadings.get(thread) ?? []));
  await pool.destroy();
}
