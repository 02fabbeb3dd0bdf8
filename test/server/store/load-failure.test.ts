import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sqliteLoadError } from "../../../server/store/load-failure.ts";
import { runNode, temporaryFolder } from "../../support/process.ts";

/** Node's own error for a binary that is there but does not load, or that is absent. */
function errorOf(state) {
  const path = join(temporaryFolder(), "index.node");
  if (state === "unloadable") writeFileSync(path, "no binary");
  try {
    createRequire(import.meta.url)(path);
  } catch (error) {
    return error;
  }
}

test.each([
  ["unloadable", "win32", "x64", "Visual C++ runtime"],
  ["absent", "win32", "arm64", "Install the x64 version of Node"],
  ["absent", "win32", "x64", "npm install --include=optional"],
  ["unloadable", "linux", "arm64", "damaged, or too new for this system"],
  ["absent", "freebsd", "x64", "no build for freebsd on x64"],
])("an %s libsql on %s %s gets its remedy", (state, platform, arch, remedy) => {
  expect(sqliteLoadError(errorOf(state), { platform, arch }).message).toContain(remedy);
});

test.each([[[]], [["backup", "-"]]])("downworld %j says so in one line", async (args) => {
  const { code, err } = await runNode(["bin/downworld.js", ...args], { NODE_OPTIONS: "--no-addons" }).ended;
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/^The SQLite library, libsql, cannot be loaded: .*\n$/),
  ]);
});
