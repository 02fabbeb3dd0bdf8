import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openContent } from "../../../server/content/open.ts";
import { log } from "../../../server/log.ts";
import * as worker from "../../../server/workers/content.worker.ts";
import { bossWith, createFolderWith, SLAM } from "../../support/content.ts";

const fileOf = (damage, id = "toad") =>
  JSON.stringify({ bosses: { [id]: bossWith({ slam: { ...SLAM, damage } }) } });
const READER = { stamp: async (folder) => worker.stamp(folder), read: worker.read };

/** A folder with one boss, whose watcher the test steps by hand. */
function watched() {
  const folder = createFolderWith({ "sub/toad.json": fileOf(1) });
  const { bosses, watcher } = openContent(folder);
  const [changes, logged] = [[], []];
  bosses.onChange((id) => changes.push(id));
  vi.spyOn(log, "warn").mockImplementation((text) => logged.push(text));
  const poll = (reader = READER) => watcher.poll(reader);
  const settle = () => poll().then(() => poll());
  const file = join(folder, "sub/toad.json");
  return {
    ...{ folder, file, bosses, watcher, changes, logged, poll, settle },
    damage: () => bosses.get("toad")?.mechanics.slam.damage,
    save(text, path = file) {
      writeFileSync(`${path}.tmp`, text);
      renameSync(`${path}.tmp`, path);
      return settle();
    },
  };
}

test("a boss that is changed, added, moved or removed is picked up, and others are left alone", async () => {
  const { folder, file, bosses, changes, damage, save, settle } = watched();
  await save(fileOf(2));
  const toad = bosses.get("toad");
  await save(fileOf(3, "newt"), join(folder, "newt.json"));
  expect(
    bosses
      .all()
      .map(({ id }) => id)
      .slice(3),
  ).toEqual(["tidecoil", "newt", "toad"]);
  await save(`// A comment\n${fileOf(2)}`);
  renameSync(file, join(folder, "moved.json"));
  await settle();
  expect([damage(), bosses.get("toad") === toad]).toEqual([2, true]);
  rmSync(join(folder, "moved.json"));
  await settle();
  expect([damage(), changes]).toEqual([undefined, ["toad", "newt", "toad"]]);
});

test.each([
  ["a mistake", fileOf("x"), /^sub\/toad\.json:1:\d+: error: bosses\.toad\.mechanics\.slam\.damage: /],
  ["half a file", fileOf(2).slice(0, 60), /^sub\/toad\.json:1:\d+: error: /],
  ["too little of it to name the boss", '{"bos', /^sub\/toad\.json:1:2: error: /],
  ["an empty file", "", /^sub\/toad\.json: warning: it is empty/],
  ["a misspelt section", fileOf(2).replace("bosses", "boses"), /Did you mean "bosses"/],
  ["a huge file", " ".repeat(1_000_001), /^sub\/toad\.json: error: a file holds 1 MB/],
])("after %s, the last good version stays, and the log says so once", async (_what, text, problem) => {
  const { folder, bosses, changes, logged, damage, save } = watched();
  await save(text);
  await save(fileOf(3, "newt"), join(folder, "newt.json"));
  expect([damage(), bosses.problemsOf("toad")[0]]).toEqual([1, expect.stringMatching(problem)]);
  expect([logged.length, bosses.problemsOf("newt"), changes]).toEqual([1, [], ["toad", "newt"]]);
  await save(fileOf(2));
  expect([damage(), bosses.problemsOf("toad")]).toEqual([2, []]);
});

test("a new boss with a mistake has problems, and is not offered", async () => {
  const { folder, bosses, save } = watched();
  await save(fileOf("x", "newt"), join(folder, "newt.json"));
  expect([bosses.get("newt"), bosses.all().length, bosses.problemsOf("newt").length]).toEqual([
    undefined,
    5,
    1,
  ]);
});

test("a copy of a file does not take over its boss, and no problem names a path of this machine", async () => {
  const { folder, bosses, damage, save } = watched();
  await save(fileOf(2), join(folder, "copy.json"));
  expect(damage()).toBe(1);
  expect(bosses.problemsOf("toad")).toEqual([
    expect.stringMatching(/^sub\/toad\.json:.* defined in copy\.json, line 1/),
  ]);
});

test("a folder that goes missing keeps its bosses until it is back", async () => {
  const { folder, bosses, damage, save, settle } = watched();
  rmSync(folder, { recursive: true });
  await settle();
  expect([damage(), bosses.problemsOf("toad")]).toEqual([1, ["error: it does not exist. Check the path."]]);
  mkdirSync(join(folder, "sub"), { recursive: true });
  await save(fileOf(2));
  expect([damage(), bosses.problemsOf("toad")]).toEqual([2, []]);
});

test("a file that is away for one poll, or changes as it is read, is not taken for removed", async () => {
  const { file, changes, damage, poll, settle } = watched();
  rmSync(file);
  await poll();
  writeFileSync(file, fileOf(2));
  await poll();
  await poll({ ...READER, read: (folder) => (rmSync(file), worker.read(folder)) });
  expect(changes).toEqual([]);
  writeFileSync(file, fileOf(30));
  await settle();
  expect(damage()).toBe(30);
});

test("once started, it reads on a thread of its own", async () => {
  const { file, bosses, watcher, damage } = watched();
  onTestFinished(watcher.start());
  writeFileSync(file, fileOf(20));
  await new Promise((resolve) => bosses.onChange(resolve));
  expect(damage()).toBe(20);
});

test("without a folder, nothing is watched", () => expect(openContent(undefined).watcher).toBeUndefined());
