import { defineConfig } from "vitest/config";

const BALANCE = "test/**/balance.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/cluster/**", BALANCE],
          globalSetup: "test/support/build.ts",
          // Only a guard against hangs: the long tests count fake time, and may run slowly on a busy machine.
          testTimeout: 600_000,
        },
      },
      { test: { name: "balance", include: [BALANCE], testTimeout: 600_000 } },
      {
        test: {
          name: "cluster",
          // The tests of storage run again, on PostgreSQL.
          include: ["test/storage/**/*.test.ts", "test/cluster/**/*.test.ts"],
          globalSetup: "test/cluster/support/postgres.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          // Software WebGL takes every core there is.
          fileParallelism: false,
          globalSetup: "test/support/build.ts",
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
    ],
  },
});
