import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerPool, stopWorkerPool } from "../../../server/workers/pool.ts";
import { createFolderWith } from "../../support/content.ts";

test("a thread loads its modules with import, during which it can be ended safely", async () => {
  const folder = createFolderWith({ "probe.mjs": "export default () => process.features.require_module;" });
  const pool = startWorkerPool("database", { filename: join(folder, "probe.mjs"), maxThreads: 1 });
  onTestFinished(() => stopWorkerPool(pool));
  expect(await pool.run(undefined)).toBe(false);
});
