import { defineConfig } from "vitest/config";

/** These draw or synthesise in software, which would starve the tests that play in real time. */
const RENDERING = "test/browser/{render,audio}/**/*.test.ts";

/** These install and build from scratch, which would starve the cluster's players. */
const PACKAGING = "test/cluster/{image,package}.test.ts";

/** Each of these starts processes, or a database's threads. */
const SLOW_TO_START = "test/{storage,server/cli}/**/*.test.ts";

const ROOT = import.meta.dirname.replace(/\W/g, "\\$&");

const IN_NODE = {
  globalSetup: "test/support/build.ts",
  // Test files share a process, so that modules are loaded and optimised once. A test must undo what it changes.
  isolate: false,
  // Fewer collections, with no helper threads: every core already has a test to run.
  execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // Vitest's loader makes every use of an import a getter call, so Node loads the code that runs hottest.
  setupFiles: "test/support/setup.ts",
  server: { deps: { external: [new RegExp(`^${ROOT}/(shared|server|bench)/`)] } },
  // Only a guard against hangs: these tests count fake time, and may run slowly on a busy machine.
  testTimeout: 600_000,
};

const IN_A_BROWSER = {
  globalSetup: "test/support/build.ts",
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 100 } },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...IN_NODE,
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,cluster,engines,long}/**", SLOW_TO_START],
        },
      },
      { test: { ...IN_NODE, name: "long", include: ["test/long/**/*.test.ts", SLOW_TO_START] } },
      {
        test: {
          name: "cluster",
          // The tests of storage run again, on PostgreSQL.
          include: ["test/storage/**/*.test.ts", "test/cluster/**/*.test.ts"],
          exclude: [PACKAGING],
          globalSetup: ["test/support/build.ts", "test/cluster/support/postgres.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "packaging",
          include: [PACKAGING],
          globalSetup: "test/support/build.ts",
          testTimeout: 600_000,
          hookTimeout: 120_000,
          sequence: { groupOrder: 3 },
        },
      },
      {
        test: {
          ...IN_A_BROWSER,
          name: "pages",
          include: ["test/browser/**/*.test.ts"],
          exclude: [RENDERING],
          // As in Node's tests, so that the server and Playwright are loaded and optimised once.
          isolate: false,
          execArgv: IN_NODE.execArgv,
          server: { deps: { external: [new RegExp(`^${ROOT}/dist/`)] } },
          // They mostly wait for the game's own clock.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...IN_A_BROWSER,
          name: "rendering",
          include: [RENDERING],
          globalSetup: "test/browser/support/build-test-pages.ts",
          maxWorkers: 2,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...IN_A_BROWSER,
          name: "engines",
          include: ["test/engines/**/*.test.ts"],
          // Each browser paints in software, and plays in real time.
          maxWorkers: 1,
          sequence: { groupOrder: 4 },
        },
      },
    ],
  },
});
