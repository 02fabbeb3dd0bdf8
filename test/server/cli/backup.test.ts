import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { expect, test, vi } from "vitest";
import { writeNewFile } from "../../../server/cli/atomic-write.ts";
import { tableContents } from "../../support/admin.ts";
import { createDatabase } from "../../support/database.ts";
import { populatedDatabase } from "../../support/populated-database.ts";
import { runNode, temporaryFolder } from "../../support/process.ts";

const run = ({ settings }, ...args) => runNode(["bin/downworld.js", ...args], settings);

test("backup makes a private file and never overwrites it, and restore reads it", async () => {
  const [source, target, folder] = [await populatedDatabase(), await createDatabase(), temporaryFolder()];
  const file = join(folder, "monday.dwbackup");
  const out = "Backed up 4 profiles and 20 replays.\n";
  expect(await run(source, "backup", file).ended).toEqual({ code: 0, out, err: "" });
  expect([readdirSync(folder), statSync(file).mode & 0o777]).toEqual([["monday.dwbackup"], 0o600]);
  const bytes = readFileSync(file);
  expect(await run(source, "backup", file).ended).toMatchObject({
    code: 1,
    err: expect.stringContaining("exists already"),
  });
  expect(readFileSync(file)).toEqual(bytes);

  expect((await run(target, "restore", file).ended).out).toMatch(
    /^Restored 4 profiles and 20 replays, as of 2/,
  );
  expect(await run(target, "restore", file).ended).toMatchObject({
    code: 1,
    err: expect.stringContaining("--replace"),
  });
  expect((await run(target, "restore", file, "--replace").ended).code).toBe(0);
});

test("backup - pipes into restore -", async () => {
  const [source, target] = [await populatedDatabase(), await createDatabase()];
  const [from, to] = [run(source, "backup", "-"), run(target, "restore", "-")];
  from.child.stdout.pipe(to.child.stdin);
  expect([await from.ended, await to.ended]).toMatchObject([
    { code: 0, err: "Backed up 4 profiles and 20 replays.\n" },
    { code: 0, err: "" },
  ]);
  expect(await tableContents(await target.open())).toEqual(await tableContents(source.store));
});

test("a mistake gets one line, and leaves neither a file nor a database", async () => {
  const folder = temporaryFolder();
  const nowhere = { settings: { DATA_DIR: join(folder, "data") } };
  const mistakes = [
    ["There is no database at", "backup", join(folder, "out")],
    ["its folder does not exist", "backup", join(folder, "no", "out")],
    ["backup takes one file", "backup"],
    ["there is no such file", "restore", join(folder, "in")],
    ["not a downWorld backup", "restore", "package.json"],
    ["There is no database at", "profile", "ban", "someone"],
  ];
  for (const [message, ...args] of mistakes) {
    const { code, err } = await run(nowhere, ...args).ended;
    expect([code, err.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test("a full disk leaves no half file, and a file that appears meanwhile is kept", async () => {
  const folder = temporaryFolder();
  const path = join(folder, "out");
  async function* untilFull() {
    yield "half";
    throw Object.assign(new Error(), { code: "ENOSPC" });
  }
  await expect(writeNewFile(path, (file) => pipeline(untilFull(), file))).rejects.toThrow("the disk is full");
  expect(readdirSync(folder)).toEqual([]);
  const overtaken = (file) => pipeline(["ours"], file).then(() => writeFileSync(path, "theirs"));
  await expect(writeNewFile(path, overtaken)).rejects.toThrow("exists already");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["out"], "theirs"]);
});

test("nor does Ctrl+C", async () => {
  const folder = temporaryFolder();
  const script = `
    import { writeNewFile } from "./server/cli/atomic-write.ts";
    await writeNewFile(process.argv[1], () => new Promise(() => process.stdin.resume()));`;
  const { child, ended } = runNode([
    "--import",
    "tsx",
    "--input-type=module",
    "-e",
    script,
    join(folder, "out"),
  ]);
  await vi.waitUntil(() => readdirSync(folder).length > 0, 90_000);
  expect(existsSync(join(folder, "out"))).toBe(false);
  child.kill("SIGINT");
  await ended;
  expect([child.signalCode, readdirSync(folder)]).toEqual(["SIGINT", []]);
});
