import { expect, test } from "vitest";
import { findingsOf } from "../../../shared/view/recap-findings.ts";

const slam = { cause: "slam", damage: 900, avoidable: 900, hits: 9, falls: 2, tick: 700, heaviest: 100 };
const bite = { cause: "bite", damage: 300, avoidable: 300, hits: 1, falls: 1, tick: 400, heaviest: 300 };
const RECAP = {
  ...{ bossPercent: 40, fightTicks: 800, endTick: 900, costs: [slam, bite] },
  heroes: [
    { seat: 0, falls: [500, 700].map((tick) => ({ tick, cause: "slam" })) },
    { seat: 1, falls: [{ tick: 400, cause: "bite" }] },
    { seat: 2, falls: [] },
  ],
};

test("a hero learns of their last fall, and anybody else of the party's first", () => {
  expect(findingsOf(RECAP, 0)).toMatchObject([
    { kind: "own-fall", seat: 0, tick: 700, cause: "slam" },
    { kind: "dearest", cost: slam, seat: 0, tick: 700 },
    { kind: "first-attempt", tick: 900 },
  ]);
  for (const viewer of [2, undefined])
    expect(findingsOf(RECAP, viewer)[0]).toEqual({ kind: "first-fall", seat: 1, tick: 400, cause: "bite" });
});

test("a fall is not called the first when the recap lacks some", () => {
  expect(findingsOf({ ...RECAP, heroes: RECAP.heroes.slice(0, 1) })[0].kind).toBe("fall");
});

test("with no fall the heaviest blow is named, and with no blow the fight's start", () => {
  const heroes = RECAP.heroes.slice(2);
  expect(findingsOf({ ...RECAP, heroes }, 2)[0]).toEqual({ kind: "heaviest", cost: bite, tick: 400 });
  expect(findingsOf({ ...RECAP, heroes, costs: [] }, 2).slice(0, 2)).toEqual([
    { kind: "no-fall", tick: 100 },
    { kind: "no-damage", tick: 100 },
  ]);
});

test.each([
  [40, 41, 100, "better"],
  [40, 40, 100, "level"],
  [40, 0, 100, "worse"],
  [0, 1, 100, "better"],
  [0, 0, 801, "better"],
  [0, 0, 799, "worse"],
])("%i%% left, against a best of %i%% in %i ticks, is %s", (bossPercent, bestPercent, fightTicks, kind) => {
  const best = { bossPercent: bestPercent, fightTicks };
  const [, , finding] = findingsOf({ ...RECAP, bossPercent, earlier: { count: 2, best } });
  expect(finding).toMatchObject({ kind, best, number: 3 });
});

test("a mechanic that was played right does not count as what cost the party most", () => {
  const costs = [{ ...slam, avoidable: 0 }, bite];
  expect(findingsOf({ ...RECAP, costs })[1]).toMatchObject({ kind: "dearest", cost: bite });
});
