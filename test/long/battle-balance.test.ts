import { expect, test } from "vitest";
import { BASELINE_STRATEGIES } from "../../bench/balance/baseline-strategies.ts";
import { playHardAiMatches, strategyWinRate, winRecordsBy } from "../../bench/balance/win-rates.ts";
import { AI_STRATEGIES } from "../../shared/battle/ai/index.ts";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";

const PLAYERS = { ...AI_STRATEGIES, ...BASELINE_STRATEGIES };

test.each([
  ["hard", "random", 85],
  ["hard", "strongest", 65],
  ["hard", "normal", 65],
  ["normal", "easy", 55],
  ["easy", "random", 65],
])("%s beats %s at least %i times in 100", (better, worse, least) => {
  expect(100 * strategyWinRate(PLAYERS[better], PLAYERS[worse], 100)).toBeGreaterThanOrEqual(least);
});

test("under the best AI, the teams of every species and race win 40% to 60%, and every usual move is played", () => {
  const battles = playHardAiMatches(600);
  const table = { ...winRecordsBy(battles, "species"), ...winRecordsBy(battles, "race") };
  expect(Object.keys(table)).toHaveLength(Object.keys(BESTIARY.species).length + 3);
  expect(Object.entries(table).filter(([, { battles, won }]) => Math.abs(won / battles - 0.5) > 0.1)).toEqual(
    [],
  );

  const fighters = battles.flatMap(({ teams }) => teams.flatMap(({ party }) => party));
  const played = new Set(
    fighters.flatMap(({ species, used }) => Object.keys(used).map((id) => `${species} ${id}`)),
  );
  expect(
    fighters
      .flatMap(({ species, moves }) => moves.map(({ id }) => `${species} ${id}`))
      .filter((pair) => !played.has(pair)),
  ).toEqual([]);
});
