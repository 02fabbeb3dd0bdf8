import { AI_LEVELS } from "../shared/battle/ai/index.ts";
import { YARDSTICKS } from "../shared/battle/ai/yardsticks.ts";
import { league, standings, winRate } from "../shared/battle/simulation/standings.ts";
import { SINGLES } from "../shared/battle/simulation/tournament.ts";
import { isSuddenDeath } from "../shared/battle/state.ts";

const MATCHES = Number(process.argv[2] ?? 1000);
const LEAGUE_MATCHES = 4 * MATCHES;
const DOUBLES = { ...SINGLES, members: 4, slots: 2 };

const inPercent = (share: number) => Math.round(1000 * share) / 10;
const mapValues = <From, To>(table: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

console.log(`% of ${MATCHES} singles that each level of AI wins against each opponent`);
const opponents = { ...YARDSTICKS, easy: AI_LEVELS.easy, normal: AI_LEVELS.normal };
console.table(
  mapValues(AI_LEVELS, (level) => mapValues(opponents, (other) => inPercent(winRate(level, other, MATCHES)))),
);

console.log(`% of ${MATCHES / 5} doubles that the hard AI wins`);
console.table([
  mapValues(YARDSTICKS, (other) => inPercent(winRate(AI_LEVELS.hard, other, MATCHES / 5, DOUBLES))),
]);

const battles = league(LEAGUE_MATCHES);
console.log(`The hard AI against itself, ${LEAGUE_MATCHES} singles`);
for (const by of ["species", "race", "nature"] as const)
  console.table(
    mapValues(standings(battles, by), ({ battles, won }) => ({ battles, "won %": inPercent(won / battles) })),
  );

const turns = battles.map(({ turn }) => turn).sort((a, b) => a - b);
const suddenDeaths = battles.filter(isSuddenDeath).length / battles.length;
console.log(
  `The median battle lasts ${turns[turns.length >> 1] ?? 0} turns; ${inPercent(suddenDeaths)}% reach sudden death.`,
);
