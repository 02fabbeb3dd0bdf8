import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER as encounter } from "../../shared/content/bosses/index.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { simulateBotRaids } from "../../shared/raid/simulate.ts";

/** Rates that lie far from their limits take fewer fights. `npm run bench:raids` plays 200 of each. */
const FEW = 40;

async function play(bots, difficulty, heroes, fights = 100) {
  const flags = Object.entries({ bots, difficulty, heroes, fights }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const { stdout } = await promisify(execFile)(process.execPath, [
    "bin/downworld.js",
    "simulate",
    "raid",
    "--json",
    ...flags,
  ]);
  const { wins, medianSeconds } = JSON.parse(stdout);
  return { percent: (100 * wins) / fights, medianSeconds };
}

function expectWithin(value, least, most, label) {
  expect(value, label).toBeGreaterThanOrEqual(least);
  expect(value, label).toBeLessThanOrEqual(most);
}

describe.each([1, 2, 4, 8])("a party of %i", (heroes) => {
  test("that plays as a team wins four in five on Normal, in two to four minutes", async () => {
    const { percent, medianSeconds } = await play("team", "normal", heroes, FEW);
    expectWithin(percent, 80, 100);
    expectWithin(medianSeconds, 120, 240);
  });

  test("wins 60% to 90% on Hard", async () =>
    expectWithin((await play("team", "hard", heroes)).percent, 60, 90));

  test("wins 15% to 60% on Nightmare", async () =>
    expectWithin((await play("team", "nightmare", heroes)).percent, 15, 60));

  test("that stands and attacks wins at most one in ten", async () =>
    expectWithin((await play("mashers", "normal", heroes, FEW)).percent, 0, 10));
});

test.each([3, 4, 8])(
  "%i loners win at most one in ten on Hard, and far less than a team on Normal",
  async (heroes) => {
    expectWithin((await play("loners", "hard", heroes, FEW)).percent, 0, 10);
    expectWithin((await play("loners", "normal", heroes, FEW)).percent, 0, 60);
  },
);

test.each([1, 4])("on Normal, %i of any one class and race win, and none lags far behind", (heroes) => {
  const results = Array.from({ length: HERO_CLASSES.length * RACES.length }, (_, pair) => {
    const look = nthHeroLook(pair);
    const options = { encounter, difficulty: "normal", heroes, botSkill: BALANCE_BOTS.team, seed: 1 };
    const { wins, fights, medianSeconds } = simulateBotRaids({ ...options, lookOf: () => look }, 20);
    return { ...look, percent: (100 * wins) / fights, medianSeconds };
  });
  for (const { heroClass, race, percent, medianSeconds } of results) {
    expectWithin(percent, 80, 100, `${heroClass}, ${race}`);
    expectWithin(medianSeconds, 120, 240, `${heroClass}, ${race}`);
  }
  /** How much longer the slowest takes than the fastest. */
  const spread = (trait, values) => {
    const totals = values.map((value) =>
      results
        .filter((result) => result[trait] === value)
        .reduce((sum, { medianSeconds }) => sum + medianSeconds, 0),
    );
    return Math.max(...totals) / Math.min(...totals) - 1;
  };
  // With nothing in the air, an elf would take 22% longer than a human.
  expect(spread("race", RACES)).toBeLessThan(0.16);
  expect(spread("heroClass", HERO_CLASSES)).toBeLessThan(0.2);
});
