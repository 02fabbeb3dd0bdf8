import { describe, expect, test } from "vitest";
import { HERO_CLASSES, RACES } from "../../shared/content/looks.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { simulateBotRaid } from "../../shared/raid/simulate.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";

const FIGHTS = 200;
const PAIRS = HERO_CLASSES.length * RACES.length;

/** Each seed gives the whole party one class and one race, so that no pair is carried by the others. */
function fightsOf(heroes, botSkill) {
  return Array.from({ length: FIGHTS }, (_, seed) => {
    const look = nthHeroLook(seed);
    const { stage, fightTicks } = simulateBotRaid({
      encounter: DEFAULT_ENCOUNTER,
      seed,
      heroes,
      botSkill,
      difficulty: "normal",
      lookOf: () => look,
    });
    expect(stage).not.toBe("fighting");
    return { ...look, won: stage === "won", fightTicks };
  });
}

function groupedBy(fights, keyOf) {
  const keys = [...new Set(fights.map(keyOf))];
  return keys.map((key) => [key, fights.filter((fight) => keyOf(fight) === key)]);
}

function winRates(fights) {
  const pairs = groupedBy(fights, ({ heroClass, race }) => `${heroClass}, ${race}`);
  expect(pairs).toHaveLength(PAIRS);
  return pairs.map(([pair, own]) => [pair, own.filter(({ won }) => won).length / own.length]);
}

/** How much longer the slowest group takes than the fastest, on average. */
function spread(wins, keyOf) {
  const means = groupedBy(wins, keyOf).map(
    ([, own]) => own.reduce((sum, { fightTicks }) => sum + fightTicks, 0) / own.length,
  );
  return Math.max(...means) / Math.min(...means) - 1;
}

describe.each([1, 4, 8])("on Normal, %i of any class and race", (heroes) => {
  test("who dodge in 300 ms win at least four in five, in two to four minutes, and none lags far behind", () => {
    const fights = fightsOf(heroes, { reactionTicks: secondsToTicks(0.3) });
    for (const [pair, rate] of winRates(fights)) expect(rate, pair).toBeGreaterThanOrEqual(0.8);
    const wins = fights.filter(({ won }) => won);
    const times = wins.map(({ fightTicks }) => fightTicks);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(secondsToTicks(120));
    expect(Math.max(...times)).toBeLessThanOrEqual(secondsToTicks(240));
    // With nothing in the air, an elf would take 22% longer than a human.
    expect(spread(wins, ({ race }) => race)).toBeLessThan(0.16);
    expect(spread(wins, ({ heroClass }) => heroClass)).toBeLessThan(0.2);
  });

  test("who stand and attack win at most one in ten", () => {
    for (const [pair, rate] of winRates(fightsOf(heroes, BALANCE_BOTS.mashers)))
      expect(rate, pair).toBeLessThanOrEqual(0.1);
  });
});
