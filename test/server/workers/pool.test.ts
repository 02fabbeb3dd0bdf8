import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerPool, stopWorkerPool } from "../../../server/workers/pool.ts";
import { createFolderWith } from "../../support/content.ts";

test("a thread loads its modules with import, during which it can be ended safely", async () => {
  const folder = createFolderWith({ "probe.mjs": "export default () => process.features.require_module;" });
  const pool = startWorkerPool("database", { filename: join(folder, "probe.mjs"), maxThreads: 1 });
  onTestFinished(() => stopWorkerPool(pool));
  expect(await pool.run(undefined)).toBe(false);
});

test.each([0, 1])(
  "a stop lets a thread finish loading, with %i started ahead of its tasks",
  async (minThreads) => {
    const probe = `
    import { writeFileSync } from "node:fs";
    await new Promise((resolve) => setTimeout(resolve, 200));
    writeFileSync(new URL("loaded", import.meta.url), "");
    export default () => {};`;
    const folder = createFolderWith({ "probe.mjs": probe });
    const pool = startWorkerPool("database", {
      filename: join(folder, "probe.mjs"),
      minThreads,
      maxThreads: 1,
    });
    const task = pool.run(undefined).catch(() => {});
    await setImmediate();
    await stopWorkerPool(pool);
    await task;
    expect([existsSync(join(folder, "loaded")), pool.threads]).toEqual([true, []]);
  },
);
