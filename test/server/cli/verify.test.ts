import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode, temporaryFolder } from "../../support/process.ts";
import { duelReplayFile, raidReplayFile, tamperedFile } from "../../support/replays.ts";
import { encounterOf } from "../../support/families.ts";

const raid = raidReplayFile({ tuning: { bossHealth: 5, bossStrength: 100 } });
const verify = (...args) => runNode(["bin/downworld.js", "verify", ...args]).ended;

function saved(bytes) {
  const path = join(temporaryFolder(), "a replay.dwreplay");
  writeFileSync(path, bytes);
  return path;
}

test.each([
  [
    0,
    /^Raid \w{12} of 2026-01-02: won after [\d.]+ s, on normal.\nVerified.*\nIts boss, "The Yeti", is a built-in one.\nIts server had changed/,
    raid,
  ],
  [
    0,
    /\nVerified.*\nIts boss, "The Trainer", is not a built-in one, and may be easier/,
    raidReplayFile({ encounter: encounterOf(["area"]), mostTicks: 150 }),
  ],
  [0, /won by "Zoë 🧊" \(forfeit\).\nVerified.*\n.*the server's word/, duelReplayFile({ forfeitTurn: 2 })],
  [2, /\nTampered with: its result/, tamperedFile(raid, ({ head }) => head.result.fightMs--)],
  [3, /\nFrom other rules.*version 0 /, tamperedFile(raid, ({ head }) => (head.rules.version = 0))],
  [4, /\nIt holds no inputs/, tamperedFile(raid, ({ head }) => delete head.proof)],
])("verify exits with %i, and says %s", async (code, words, file) => {
  expect(await verify(saved(file))).toEqual({ code, out: expect.stringMatching(words), err: "" });
});

test("a file that cannot be judged gets one line, and no stack", async () => {
  const huge = saved(raid);
  truncateSync(huge, 2 ** 32);
  const cases = [
    [5, "This replay is cut short: download it again.", saved(raid.subarray(0, 1000))],
    [5, "This file is too large to be a replay.", huge],
    [5, "This is not a downWorld replay.", "package.json"],
    [1, '"docs" cannot be read: it is a folder.', "docs"],
    [1, "verify takes one file. See: downworld --help"],
  ];
  for (const [code, line, ...args] of cases)
    expect(await verify(...args)).toEqual({ code, out: "", err: `${line}\n` });
});
