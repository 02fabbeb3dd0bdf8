import { Piscina } from "piscina";
import { onTestFinished, vi } from "vitest";

/**
 * Intercepts the searches that the server sends to its threads. While `isHeld`, each search waits to be let through,
 * and unless `isPatient`, fails when the server gives up on it.
 */
export function interceptBotSearches() {
  const { run } = Piscina.prototype;
  const watch = { isHeld: false, isPatient: false, held: [], searches: [], pool: undefined };
  const spy = vi.spyOn(Piscina.prototype, "run").mockImplementation(async function (task, options) {
    if (options?.name === "plan") {
      watch.pool = this;
      watch.searches.push(task.search);
      if (watch.isHeld)
        await new Promise((resolve, reject) => {
          watch.held.push(resolve);
          if (!watch.isPatient) options.signal.addEventListener("abort", () => reject(new Error("aborted")));
        });
    }
    return run.call(this, task, watch.isPatient ? { ...options, signal: undefined } : options);
  });
  onTestFinished(() => spy.mockRestore());
  return Object.assign(watch, {
    release() {
      watch.isHeld = false;
      for (const resolve of watch.held.splice(0)) resolve();
    },
  });
}
