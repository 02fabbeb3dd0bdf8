// Plays the Descent's balance tables.
import { ENCOUNTERS } from "../shared/content/bosses/index.ts";
import { BUILT_IN_DESCENT } from "../shared/content/descent/index.ts";
import { getOwn } from "../shared/content/get-own.ts";
import { DEFAULT_LOOK, HERO_CLASSES } from "../shared/content/looks.ts";
import { simulateBotRuns, type BotRunOptions } from "../shared/descent/simulate.ts";
import { rungOf, withIdsIn } from "../shared/descent/state.ts";
import { BALANCE_BOTS } from "../shared/raid/bots/skill.ts";
import { formatDuration } from "../shared/text/duration.ts";
import { tryBoons } from "./balance/boon-trials.ts";
import { BUILDS, RUNG_LADDER } from "./balance/builds.ts";

const [table = "", count = "200"] = process.argv.slice(2);
const RUNS = Number(count);
const { boons, handicaps } = BUILT_IN_DESCENT;

/** The share of runs won, and the wins' median time. */
function cell(options: Partial<BotRunOptions>): string {
  const usual = {
    installed: Object.values(ENCOUNTERS),
    taken: [],
    heroes: 4,
    botSkill: BALANCE_BOTS.team,
    seed: 1,
  };
  const { wins, medianSeconds } = simulateBotRuns({ ...BUILT_IN_DESCENT, ...usual, ...options }, RUNS);
  const share = `${Math.round((1000 * wins) / RUNS) / 10}%`;
  return medianSeconds === null ? share : `${share}, ${formatDuration(medianSeconds)}`;
}

const TABLES: Record<string, () => object[]> = {
  parties: () =>
    Object.entries(BALANCE_BOTS).map(([bots, botSkill]) => ({
      bots,
      ...Object.fromEntries([1, 2, 4, 8].map((heroes) => [`party of ${heroes}`, cell({ heroes, botSkill })])),
    })),
  rungs: () =>
    RUNG_LADDER.map((added, place) => {
      const taken = RUNG_LADDER.slice(0, place + 1);
      return { rung: rungOf(withIdsIn(handicaps, taken)), added, won: cell({ taken }) };
    }),
  // With no other boon to be offered.
  builds: () =>
    HERO_CLASSES.flatMap((heroClass) =>
      Object.entries(BUILDS[heroClass]).map(([build, ids]) => ({
        ...{ heroClass, build },
        won: cell({
          heroes: 2,
          boons: withIdsIn(boons, ids),
          lookOf: () => ({ ...DEFAULT_LOOK, heroClass }),
        }),
      })),
    ),
  boons: () =>
    HERO_CLASSES.flatMap((heroClass) =>
      tryBoons(heroClass, RUNS)
        .sort((a, b) => b.best - a.best)
        .map(({ id, gain, best }) => ({
          heroClass,
          id,
          gain: gain.toFixed(1),
          best: `${Math.round(best)}%`,
        })),
    ),
};

const play = getOwn(TABLES, table);
if (!play || !Number.isInteger(RUNS) || RUNS < 1)
  throw new RangeError(
    `Usage: npm run bench:descent -- ${Object.keys(TABLES).join("|")} [runs for each cell]`,
  );
console.table(play());
