import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { simulateBotRaids } from "../../shared/raid/simulate.ts";

/** Rates that lie far from their limits take fewer fights. `npm run bench:raids` plays 200 of each. */
const FEW = 40;
const PARTIES = [1, 2, 4, 8];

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

describe.each(PARTIES)("against the first boss, a party of %i", (heroes) => {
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

/** Plays Normal with each pair of class and race, as a whole party. */
function playEachLook(encounter, heroes, fights) {
  const results = Array.from({ length: HERO_CLASSES.length * RACES.length }, (_, pair) => {
    const look = nthHeroLook(pair);
    const options = { encounter, difficulty: "normal", heroes, botSkill: BALANCE_BOTS.team, seed: 1 };
    const { wins, medianSeconds } = simulateBotRaids({ ...options, lookOf: () => look }, fights);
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
  return { byRace: spread("race", RACES), byClass: spread("heroClass", HERO_CLASSES) };
}

test.each([1, 4])("on Normal, %i of any one class and race win, and none lags far behind", (heroes) => {
  const { byRace, byClass } = playEachLook(DEFAULT_ENCOUNTER, heroes, 20);
  // With nothing in the air, an elf would take 22% longer than a human.
  expect(byRace).toBeLessThan(0.16);
  expect(byClass).toBeLessThan(0.2);
});

// Each rate is taken over all sizes of party together, so that it needs fewer fights.
describe.each(Object.values(ENCOUNTERS).filter((each) => each !== DEFAULT_ENCOUNTER))("$id", (encounter) => {
  function playParties(bots, difficulty, parties, fights) {
    const results = parties.map((heroes) =>
      simulateBotRaids({ encounter, difficulty, heroes, botSkill: BALANCE_BOTS[bots], seed: 1 }, fights),
    );
    const wins = results.reduce((sum, result) => sum + result.wins, 0);
    return { percent: (100 * wins) / fights / parties.length, results };
  }

  test("a team wins four in five on Normal, in two to four minutes", () => {
    const { percent, results } = playParties("team", "normal", PARTIES, 5);
    expectWithin(percent, 80, 100);
    for (const { medianSeconds } of results) expectWithin(medianSeconds, 120, 240);
  });

  test("a team wins 60% to 90% on Hard, and 15% to 60% on Nightmare", () => {
    expectWithin(playParties("team", "hard", PARTIES, 15).percent, 60, 90);
    expectWithin(playParties("team", "nightmare", PARTIES, 10).percent, 15, 60);
  });

  test("loners and mashers lose", () => {
    expectWithin(playParties("loners", "normal", [3, 4, 8], 7).percent, 0, 60);
    expectWithin(playParties("loners", "hard", [3, 4, 8], 7).percent, 0, 10);
    expectWithin(playParties("mashers", "normal", PARTIES, 5).percent, 0, 10);
  });

  test("a pair of any one class and race wins on Normal, and none lags far behind", () => {
    const { byRace, byClass } = playEachLook(encounter, 2, 5);
    expect(byRace).toBeLessThan(0.2);
    expect(byClass).toBeLessThan(0.25);
  });
});
