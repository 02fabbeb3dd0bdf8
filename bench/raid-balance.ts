// Plays a boss's balance tables.
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../shared/content/bosses/index.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../shared/content/difficulties.ts";
import { getOwn } from "../shared/content/get-own.ts";
import { HERO_CLASSES, RACES, type HeroLook } from "../shared/content/looks.ts";
import { BALANCE_BOTS, type BotSkill } from "../shared/raid/bots/skill.ts";
import { nthHeroLook } from "../shared/raid/party.ts";
import { simulateBotRaids, type BotRaidOptions } from "../shared/raid/simulate.ts";

const [fights = "200", boss = DEFAULT_ENCOUNTER.id] = process.argv.slice(2);
const FIGHTS = Number(fights);
const found = getOwn(ENCOUNTERS, boss);
if (!Number.isInteger(FIGHTS) || FIGHTS < 1 || !found)
  throw new RangeError("Usage: npm run bench:raids -- [fights for each cell] [built-in boss]");
const encounter = found;
const PARTIES = [1, 2, 4, 8];

const clock = (time: number): string => `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;

/** For each size of party, the share of fights won, and the wins' median time. */
function cells(difficulty: DifficultyName, botSkill: BotSkill, lookOf?: BotRaidOptions["lookOf"]) {
  const cell = (heroes: number) => {
    const { wins, medianSeconds } = simulateBotRaids(
      { encounter, difficulty, heroes, botSkill, lookOf, seed: 1 },
      FIGHTS,
    );
    const share = `${Math.round((1000 * wins) / FIGHTS) / 10}%`;
    return medianSeconds === null ? share : `${share}, ${clock(Math.round(medianSeconds))}`;
  };
  return Object.fromEntries(PARTIES.map((heroes) => [`party of ${heroes}`, cell(heroes)]));
}

console.log(`${FIGHTS} seeded fights a cell: the share won, and the wins' median time.\n\nMixed parties:`);
console.table(
  Object.entries(BALANCE_BOTS).flatMap(([bots, botSkill]) =>
    DIFFICULTY_NAMES.map((difficulty) => ({ bots, difficulty, ...cells(difficulty, botSkill) })),
  ),
);

console.log("\nTeam bots on Hard, all of one class or one race:");
const sharedTraits: Partial<HeroLook>[] = [
  ...HERO_CLASSES.map((heroClass) => ({ heroClass })),
  ...RACES.map((race) => ({ race })),
];
console.table(
  sharedTraits.map((trait) => ({
    all: trait.heroClass ?? trait.race,
    ...cells("hard", BALANCE_BOTS.team, (seat, seed) => ({ ...nthHeroLook(seed + seat), ...trait })),
  })),
);
