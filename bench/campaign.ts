import { readContent } from "../server/content/read.ts";
import { DEFAULT_LOOK, HERO_CLASSES, RACES } from "../shared/content/looks.ts";
import { CampaignBot } from "./balance/campaign-bot.ts";

const RUNS = Number(process.argv[2] ?? 27);
const PLAYERS = [
  { skill: "easy", lvl: 1 },
  { skill: "normal", lvl: 1 },
  { skill: "normal", lvl: 30 },
] as const;

const content = readContent(undefined, console.warn);
const firstTries: Record<string, Record<string, number>> = {};

function spread(values: number[]): string {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1] ?? 0} (${sorted[0] ?? 0} to ${sorted.at(-1) ?? 0})`;
}

const summaries = PLAYERS.map(({ skill, lvl }) => {
  const player = `${skill}, level ${lvl}`;
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    const heroClass = HERO_CLASSES[seed % 3] ?? "warrior";
    const look = { ...DEFAULT_LOOK, heroClass, race: RACES[Math.floor(seed / 3) % 3] ?? "humans" };
    const run = new CampaignBot(content, { name: "Bot", look, lvl, xp: 0 }, skill, seed);
    return { finished: run.play(), minutes: run.now / 60_000, battles: run.battles, hero: run.wilds.hero };
  });
  for (const id of Object.keys(content.encounters)) {
    const firsts = runs.map(({ battles }) => battles.find(({ encounter }) => encounter === id));
    const wins = firsts.filter((battle) => battle?.outcome === "PLAYER_WON").length;
    (firstTries[id] ??= {})[player] = Math.round((100 * wins) / RUNS);
  }
  const counts = (isWin: boolean) =>
    runs.map(({ battles }) => battles.filter(({ outcome }) => (outcome === "PLAYER_WON") === isWin).length);
  return {
    player,
    finished: runs.filter(({ finished }) => finished).length,
    minutes: spread(runs.map(({ minutes }) => minutes)),
    defeats: spread(counts(false)),
    "wins to grind": spread(counts(true).map((wins) => wins - Object.keys(content.targets).length)),
    "last level": spread(runs.map(({ hero }) => hero.lvl)),
    gold: spread(runs.map(({ battles }) => battles.reduce((sum, { rewards }) => sum + rewards.gold, 0))),
  };
});

console.log(`${RUNS} playthroughs for each player: the median, and the extremes`);
console.table(summaries);
console.log("% of encounters won at the first try");
console.table(firstTries);
