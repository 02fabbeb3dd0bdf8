import { expect, test } from "vitest";
import { BUILDS, RUNG_LADDER } from "../../bench/balance/builds.ts";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";
import { DEFAULT_LOOK, HERO_CLASSES } from "../../shared/content/looks.ts";
import { simulateBotRuns } from "../../shared/descent/simulate.ts";
import { withIdsIn } from "../../shared/descent/state.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { INSTALLED } from "../support/descent.ts";

/** `npm run bench:descent` plays 200 runs of each. */
const play = (runs, options) =>
  simulateBotRuns(
    {
      ...BUILT_IN_DESCENT,
      installed: INSTALLED,
      taken: [],
      heroes: 2,
      botSkill: BALANCE_BOTS.team,
      seed: 1,
      ...options,
    },
    runs,
  );

test.each([1, 4])("a party of %i wins 40% to 80% of runs on the first rung, in 8 to 15 minutes", (heroes) => {
  const { wins, medianSeconds } = play(40, { heroes });
  expect(wins).toSatisfy((count) => count >= 16 && count <= 32);
  expect(medianSeconds).toSatisfy((seconds) => seconds >= 8 * 60 && seconds <= 15 * 60);
});

test("higher rungs are won less often", () => {
  const [first, second, third] = [0, 2, 5].map(
    (count) => play(25, { taken: RUNG_LADDER.slice(0, count) }).wins,
  );
  expect([first > second, second > third]).toEqual([true, true]);
});

test.each(HERO_CLASSES)("a %s wins with each of three builds that share no boon", (heroClass) => {
  const builds = Object.values(BUILDS[heroClass]).map((ids) => withIdsIn(BUILT_IN_DESCENT.boons, ids));
  expect(new Set(builds.flat()).size).toBe(15);
  for (const boons of builds)
    expect(play(6, { boons, lookOf: () => ({ ...DEFAULT_LOOK, heroClass }) }).wins).toBeGreaterThan(0);
});
