import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { log } from "../log.ts";

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** On other systems, priority belongs to the whole process, the tick thread included. */
const LOW_PRIORITY = process.platform === "linux" || process.platform === "win32" ? 10 : 0;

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

/** Running tasks fail. A late answer from one is not logged as an error. */
export const stopWorkerPool = (pool: Piscina): Promise<void> =>
  pool
    .removeAllListeners("error")
    .on("error", () => undefined)
    .destroy();
