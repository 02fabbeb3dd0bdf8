// Runs before each of the test files that share a process.
import timers from "node:timers";
import { register } from "tsx/esm/api";
import { afterAll, expect, vi } from "vitest";

// Lets Node import the project's TypeScript. Not with `--import`, which every worker thread would inherit.
globalThis.unregisterTsx ??= register();

// A fake clock that is left behind would fail some later file, far from the cause.
afterAll(() => {
  vi.restoreAllMocks();
  const isReal = !vi.isFakeTimers() && setTimeout === timers.setTimeout && setInterval === timers.setInterval;
  expect(isReal, "Call vi.restoreAllMocks(), and then vi.useRealTimers()").toBe(true);
});
