import { DIFFICULTY_NAMES, type DifficultyName } from "../shared/content/difficulties.ts";
import { DEFAULT_LOOK, HERO_CLASSES, RACES, type HeroLook } from "../shared/content/looks.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../shared/math/units.ts";
import { ALLY_BOT_SKILL, type BotSkill } from "../shared/raid/bot.ts";
import { nthHeroLook } from "../shared/raid/party.ts";
import { RECKLESS_BOT_SKILL, simulateBotRaid } from "./balance/bot-raids.ts";

const FIGHTS = Number(process.argv[2] ?? 50);
const PARTIES = [1, 4, 8];
const PLAYERS = { "dodge in 300 ms": ALLY_BOT_SKILL, "stand and attack": RECKLESS_BOT_SKILL };

const clock = (time: number): string => `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;

type Casting = (seed: number, seat: number) => HeroLook;

/** For each size of party, the share of fights won, and the wins' median time. */
function cells(difficulty: DifficultyName, botSkill: BotSkill, casting: Casting): Record<string, string> {
  const cell = (heroes: number) => {
    const times = Array.from({ length: FIGHTS }, (_, seed) =>
      simulateBotRaid({ seed, heroes, difficulty, botSkill, lookOf: (seat) => casting(seed, seat) }),
    )
      .filter((fight) => fight.stage === "won")
      .map((fight) => Math.round(fight.fightTicks / TICKS_PER_SECOND))
      .sort((a, b) => a - b);
    const median = times[times.length >> 1];
    const share = `${Math.round((1000 * times.length) / FIGHTS) / 10}%`;
    return median === undefined ? share : `${share}, ${clock(median)}`;
  };
  return Object.fromEntries(PARTIES.map((heroes) => [`party of ${heroes}`, cell(heroes)]));
}

if (!Number.isInteger(FIGHTS) || FIGHTS < 1)
  throw new RangeError("Usage: npm run bench -- [fights for each cell]");
console.log(`${FIGHTS} seeded fights a cell: the share won, and the wins' median time.`);

for (const [bots, botSkill] of Object.entries(PLAYERS)) {
  console.log(`\nOn Normal, parties of one class and race who ${bots}:`);
  console.table(
    HERO_CLASSES.flatMap((heroClass) =>
      RACES.map((race) => ({
        class: heroClass,
        race,
        ...cells("normal", botSkill, () => ({ ...DEFAULT_LOOK, heroClass, race })),
      })),
    ),
  );
}

console.log("\nMixed parties:");
console.table(
  Object.entries({ ...PLAYERS, "dodge in 1 s": { reactionTicks: secondsToTicks(1) } }).flatMap(
    ([bots, botSkill]) =>
      DIFFICULTY_NAMES.map((difficulty) => ({
        bots,
        difficulty,
        ...cells(difficulty, botSkill, (seed, seat) => nthHeroLook(seed + seat)),
      })),
  ),
);
