import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the pages that `serveTestPage` serves, and returns a function that removes them. */
export default function buildTestPages() {
  const folder = (process.env.TEST_PAGES_DIR = mkdtempSync(join(tmpdir(), "downworld-pages-")));
  const config = join(import.meta.dirname, "test-pages.config.ts");
  // In a process of its own: under the test runner's NODE_ENV, Vite would make a development build.
  execFileSync("node_modules/.bin/vite", ["build", "--config", config, "--logLevel", "warn"], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true, force: true });
}
