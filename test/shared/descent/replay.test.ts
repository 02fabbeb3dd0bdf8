import { describe, expect, test } from "vitest";
import { inflate } from "../../../server/util/inflate.ts";
import { BUILT_IN_DESCENT } from "../../../shared/content/descent/index.ts";
import { readReplay } from "../../../shared/replay/index.ts";
import { asFloor, floorsOf, joinFloors } from "../../../shared/replay/run/floors.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { recordRun, runFileOf } from "../../support/descent.ts";

const tuning = { bossHealth: 8, bossStrength: 30 };
const { run, drafts } = recordRun({ day: "2026-03-01", tuning });
const verdictOn = (floors) => verifyReplay(runFileOf(floors), inflate);

function withProgress(depth, change) {
  const floors = drafts.map((draft) => ({ ...draft, head: structuredClone(draft.head) }));
  change(floors[depth].head.proof.setup.progress);
  return floors;
}

test("a run plays as one replay, with each floor's boss and boons", () => {
  const replay = readReplay(runFileOf(drafts), inflate);
  const starts = replay.markers.filter(({ kind }) => kind === "start").map(({ ms }) => replay.frameAt(ms));
  expect(starts.map(({ encounter, run }) => [encounter.id, run.depth])).toEqual(
    run.reached.bosses.map((id, depth) => [id, depth]),
  );
  expect(starts[2].heroes[0].kit.boons).toEqual(run.raid.heroes[0].kit.boons);
  expect([replay.result.outcome, replay.run.day, starts[1].heroes[1].name]).toEqual([
    "won",
    "2026-03-01",
    "Hero 1",
  ]);
  const ticks = Array.from(
    { length: 200 },
    (_, step) => replay.frameAt((step * replay.durationMs) / 199).tick,
  );
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
});

describe("verifying", () => {
  test("passes a whole run, one that has stopped early, and says what was not the game's own", () => {
    expect(verdictOn(drafts)).toMatchObject({ status: "verified", isTuned: true, isBuiltInRun: true });
    expect(verdictOn(drafts.slice(0, 2)).status).toBe("verified");
    const boons = BUILT_IN_DESCENT.boons.map((boon) => ({ ...boon, amount: boon.amount && 2 * boon.amount }));
    expect(verdictOn(recordRun({ tuning, boons }).drafts)).toMatchObject({
      status: "verified",
      isBuiltInRun: false,
    });
  });

  test.each([
    ["a boon that was never picked", 2, ({ heroes }) => (heroes[0].boons[0] = "thorns")],
    ["a better time on an earlier floor", 1, (progress) => progress.fightTicks--],
    [
      "boons held from the start",
      0,
      (progress) => (progress.heroes[0] = { race: "humans", heroClass: "warrior", boons: ["quake"] }),
    ],
    ["another day", 0, (progress) => (progress.day = "2026-03-02")],
  ])("fails %s", (_, depth, change) => {
    expect(verdictOn(withProgress(depth, change))).toMatchObject({
      status: "tampered",
      part: "the start of a floor",
    });
  });

  test("fails floors that are taken from two runs", () => {
    const other = recordRun({ day: "2026-03-01", tuning, seed: 2 }).drafts;
    expect(verdictOn([drafts[0], other[1], other[2]]).status).toBe("tampered");
  });

  test("has no proof of a run that lacks a floor, which can still be watched", () => {
    const verdict = verdictOn([drafts[0], undefined, drafts[2]]);
    expect([verdict.status, verdict.replay.frameAt(Infinity).stage]).toEqual(["no-proof", "won"]);
  });

  test("keeps no proof of the floors from before an upgrade", () => {
    const [earlier, later] = [0, 1].map((depth) => {
      const { head, tracks } = asFloor(drafts[depth], depth);
      return { head: { ...head, rules: { version: depth } }, tracks };
    });
    expect(floorsOf(joinFloors(earlier, later)).map((floor) => !!floor?.head.proof)).toEqual([
      false,
      true,
      false,
    ]);
  });
});
