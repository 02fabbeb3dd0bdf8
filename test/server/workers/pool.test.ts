import { expect, onTestFinished, test, vi } from "vitest";
import { startWorkerPool, stopWorkerPool } from "../../../server/workers/pool.ts";

test("a stop lets a thread finish starting before it ends it", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = startWorkerPool("database", { workerData: {}, minThreads: 0, maxThreads: 1 });
  const events = [];
  for (const event of ["workerCreate", "workerDestroy"]) pool.on(event, () => events.push(event));
  const task = pool.run("open").catch(() => {});
  await stopWorkerPool(pool);
  await task;
  expect([events, pool.threads]).toEqual([["workerCreate", "workerDestroy"], []]);
});
