// Plays the balance table: npm run bench:raids -- [fights for each cell]
import { DEFAULT_ENCOUNTER as encounter } from "../shared/content/bosses/index.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../shared/content/difficulties.ts";
import { HERO_CLASSES, RACES, type HeroLook } from "../shared/content/looks.ts";
import { BALANCE_BOTS, type BotSkill } from "../shared/raid/bots/skill.ts";
import { nthHeroLook } from "../shared/raid/party.ts";
import { simulateBotRaids, type BotRaidOptions } from "../shared/raid/simulate.ts";

const FIGHTS = Number(process.argv[2] ?? 200);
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

if (!Number.isInteger(FIGHTS) || FIGHTS < 1)
  throw new RangeError("Usage: npm run bench:raids -- [fights for each cell]");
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
