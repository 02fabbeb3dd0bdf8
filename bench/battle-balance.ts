import { AI_STRATEGIES } from "../shared/battle/ai/index.ts";
import { isSuddenDeath } from "../shared/battle/state.ts";
import { SINGLES_FORMAT } from "./balance/ai-matches.ts";
import { BASELINE_STRATEGIES } from "./balance/baseline-strategies.ts";
import { playHardAiMatches, strategyWinRate, winRecordsBy } from "./balance/win-rates.ts";

const MATCHES = Number(process.argv[2] ?? 1000);
const LEAGUE_MATCHES = 4 * MATCHES;
const DOUBLES = { ...SINGLES_FORMAT, members: 4, slots: 2 };

const inPercent = (share: number) => Math.round(1000 * share) / 10;
const mapValues = <From, To>(table: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

console.log(`% of ${MATCHES} singles that each level of AI wins against each opponent`);
const opponents = { ...BASELINE_STRATEGIES, easy: AI_STRATEGIES.easy, normal: AI_STRATEGIES.normal };
console.table(
  mapValues(AI_STRATEGIES, (level) =>
    mapValues(opponents, (other) => inPercent(strategyWinRate(level, other, MATCHES))),
  ),
);

console.log(`% of ${MATCHES / 5} doubles that the hard AI wins`);
console.table([
  mapValues(BASELINE_STRATEGIES, (other) =>
    inPercent(strategyWinRate(AI_STRATEGIES.hard, other, MATCHES / 5, DOUBLES)),
  ),
]);

const battles = playHardAiMatches(LEAGUE_MATCHES);
console.log(`The hard AI against itself, ${LEAGUE_MATCHES} singles`);
for (const by of ["species", "race", "nature"] as const)
  console.table(
    mapValues(winRecordsBy(battles, by), ({ battles, won }) => ({
      battles,
      "won %": inPercent(won / battles),
    })),
  );

const turns = battles.map(({ turn }) => turn).sort((a, b) => a - b);
const suddenDeaths = battles.filter(isSuddenDeath).length / battles.length;
console.log(
  `The median battle lasts ${turns[turns.length >> 1] ?? 0} turns; ${inPercent(suddenDeaths)}% reach sudden death.`,
);
