import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test, onTestFinished } from "vitest";

const FORMS = {
  value: (path) => `import { x } from "${path}";\nexport const y = x;`,
  type: (path) => `import type { X } from "${path}";\nexport type Y = X;`,
  lazy: (path) => `export const y = () => import("${path}");`,
};

const ALLOWED = [
  ["client/app", "client/modes/raid"],
  ["client/modes/duel", "client/modes/duel/lobby"],
  ["client/modes/raid", "client/pages/profile"],
  ["client/ui", "client/audio"],
  ["client/net", "shared/raid"],
  ["server/rooms/duel", "server/rooms/common"],
];
const FORBIDDEN = [
  ["client/net", "client/ui"],
  ["client/widgets/room", "client/app"],
  ["client/modes/duel", "client/modes/asteroids"],
  ["client/pages/profile", "client/pages/leaderboard"],
  ["client/audio", "client/render"],
  ["client/render", "client/audio"],
  ["client/ui", "client/render"],
  ["client/app", "client/new-folder"],
  ["client/net", "server/http"],
  ["server/rooms/raid", "client/net"],
  ["server/rooms/raid", "server/rooms/duel"],
  ["shared/raid", "server/http"],
  ["shared/raid", "client/net"],
  ["shared/raid", "test/support"],
];

test("the lint refuses each forbidden import, whether of a value, of a type or lazy, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), "downworld-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(path, code) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
    return path;
  }
  const writeImports = ([from, to]) =>
    Object.entries(FORMS).map(([form, code]) => {
      const target = write(`${to}/target.ts`, "export const x = 1;\nexport type X = 1;");
      return write(`${from}/${form}-${to.replaceAll("/", "-")}.ts`, code(`./${relative(from, target)}`));
    });
  ALLOWED.forEach(writeImports);
  const forbidden = FORBIDDEN.flatMap(writeImports);

  const command = [resolve("node_modules/.bin/depcruise"), "-c", resolve(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(process.execPath, [...command, "client", "server", "shared"], {
    cwd: root,
    encoding: "utf8",
  });
  expect(status).not.toBe(0);
  expect([...new Set(stdout.match(/\S+(?= →)/g))].sort()).toEqual(forbidden.sort());
});
