import { describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER as encounter } from "../../shared/content/bosses/index.ts";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { simulateBotRaids } from "../../shared/raid/simulate.ts";

const FIGHTS = 200;

function play(bots, difficulty, heroes, { fights = FIGHTS, lookOf } = {}) {
  const options = { encounter, difficulty, heroes, botSkill: BALANCE_BOTS[bots], seed: 1, lookOf };
  const { wins, medianSeconds } = simulateBotRaids(options, fights);
  return { percent: (100 * wins) / fights, medianSeconds };
}

function expectWithin(value, least, most, label) {
  expect(value, label).toBeGreaterThanOrEqual(least);
  expect(value, label).toBeLessThanOrEqual(most);
}

describe.each([1, 2, 4, 8])("a party of %i", (heroes) => {
  test("that plays as a team wins four in five on Normal, in two to four minutes", () => {
    const { percent, medianSeconds } = play("team", "normal", heroes);
    expectWithin(percent, 80, 100);
    expectWithin(medianSeconds, 120, 240);
  });

  test("wins 60% to 90% on Hard", () => expectWithin(play("team", "hard", heroes).percent, 60, 90));

  test("wins 15% to 60% on Nightmare", () => expectWithin(play("team", "nightmare", heroes).percent, 15, 60));

  test("that stands and attacks wins at most one in ten", () =>
    expectWithin(play("mashers", "normal", heroes).percent, 0, 10));
});

test.each([3, 4, 8])(
  "%i loners win at most one in ten on Hard, and far less than a team on Normal",
  (heroes) => {
    expectWithin(play("loners", "hard", heroes).percent, 0, 10);
    expectWithin(play("loners", "normal", heroes, { fights: 50 }).percent, 0, 60);
  },
);

test.each([1, 4])("on Normal, %i of any one class and race win, and none lags far behind", (heroes) => {
  const results = Array.from({ length: HERO_CLASSES.length * RACES.length }, (_, pair) => {
    const look = nthHeroLook(pair);
    return { ...look, ...play("team", "normal", heroes, { fights: 20, lookOf: () => look }) };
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
