import { expect, test } from "vitest";
import { seconds } from "../../shared/math/units.ts";
import { RECKLESS } from "../../shared/raid/bot.ts";
import { simulateFight } from "../../shared/raid/simulation.ts";

const FIGHTS = 200;

function winningTimes(heroes, temperament) {
  const times = [];
  for (let seed = 0; seed < FIGHTS; seed++) {
    const { stage, fightTicks } = simulateFight({ seed, heroes, temperament, difficulty: "normal" });
    expect(stage).not.toBe("fighting");
    if (stage === "won") times.push(fightTicks);
  }
  return times;
}

test.each([1, 4, 8])(
  "on Normal, %i who dodge in 300 ms win at least four in five, in two to four minutes",
  (heroes) => {
    const times = winningTimes(heroes, { reactionTicks: seconds(0.3) });
    expect(times.length / FIGHTS).toBeGreaterThanOrEqual(0.8);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(seconds(120));
    expect(Math.max(...times)).toBeLessThanOrEqual(seconds(240));
  },
);

test.each([1, 4, 8])("on Normal, %i who stand and attack win at most one in ten", (heroes) => {
  expect(winningTimes(heroes, RECKLESS).length / FIGHTS).toBeLessThanOrEqual(0.1);
});
