import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const MODULE = new URL("../../../server/library-patches/heap-growth.ts", import.meta.url);

test("V8 still has the flag, and follows it in a running process", () => {
  const script = `(await import("${MODULE}")).collectGarbageLessOften(); gc();`;
  const flags = ["--import=tsx", "--expose-gc", "--trace-gc", "--trace-gc-verbose", "--input-type=module"];
  const trace = execFileSync(process.execPath, [...flags, "-e", script], { encoding: "utf8" });
  // Node 20 and 24 word it differently.
  expect(trace).toMatch(/\[HeapController\] (Limit: .*\(1\.5\)|factor 1\.5 )/);
});
