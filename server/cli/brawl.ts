import { randomInt } from "node:crypto";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { MAX_SIMULATION_SEED } from "../../shared/battle/battle-simulation.ts";
import type { Language } from "../../shared/battle/report/translations.ts";
import { Brawl, type BrawlFight } from "../../shared/brawl/brawl.ts";
import { ROSTER_LIMITS, truncateForDisplay, type BrawlFighter } from "../../shared/brawl/fighter.ts";
import { fighterClassLabel, fightText, NARRATION_TEXTS } from "../../shared/brawl/narration.ts";
import { problemText } from "../../shared/brawl/roster/problem-texts.ts";
import { readRosterFile } from "../../shared/brawl/roster/read.ts";
import { StartError } from "../config/config.ts";
import { alignColumns } from "./columns.ts";
import { readInput } from "./read-input.ts";

const HEADINGS = {
  en: { seed: "Seed", table: ["rank", "name", "class", "strength", "wins", "out in fight"] },
  fr: { seed: "Graine", table: ["rang", "nom", "classe", "force", "victoires", "sortie au combat"] },
};
const FIGHTS_PER_WRITE = 1000;

function* jsonOutput(fighters: readonly BrawlFighter[], seed: number): Generator<string> {
  const brawl = new Brawl(fighters, seed);
  const fights: Record<"attacker" | "defender" | "winner", number>[] = [];
  brawl.fightUntil(Infinity, ({ attacker, defender, winner }: BrawlFight) =>
    fights.push({ attacker: attacker.index, defender: defender.index, winner: winner.index }),
  );
  yield `${JSON.stringify({ fighters, fights, winner: brawl.winner?.index })}\n`;
}

function* narratedOutput(
  fighters: readonly BrawlFighter[],
  seed: number,
  language: Language,
): Generator<string> {
  const [words, headings] = [NARRATION_TEXTS[language], HEADINGS[language]];
  const brawl = new Brawl(fighters, seed);
  yield `${headings.seed} ${seed}\n\n`;
  while (!brawl.winner) {
    let lines = "";
    brawl.fightUntil(
      brawl.fought + FIGHTS_PER_WRITE,
      (fight) => (lines += `${fightText(fight, language)}\n`),
    );
    yield lines;
  }
  const rows = brawl
    .standings()
    .map(({ fighter, wins, fellIn = "" }, rank) =>
      [
        rank + 1,
        truncateForDisplay(fighter.name),
        fighterClassLabel(fighter, language),
        fighter.strength,
        wins,
        fellIn,
      ].map(String),
    );
  const { fighter, lives } = brawl.winner;
  const victory = words.victory(truncateForDisplay(fighter.name), brawl.fought, words.lives(lives));
  yield `\n${alignColumns([headings.table, ...rows]).join("\n")}\n\n${victory}\n`;
}

async function print(parts: Iterable<string>): Promise<void> {
  try {
    await pipeline(Readable.from(parts), process.stdout);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    // The reader, such as `head`, has all that it wants.
    if (code !== "EPIPE") throw new StartError(`The result cannot be written (${code}).`);
  }
}

export async function brawl(
  path: string,
  { seed: chosenSeed, lang: language = "en", json }: { seed?: number; lang?: Language; json?: boolean },
): Promise<void> {
  const seed = chosenSeed ?? randomInt(MAX_SIMULATION_SEED);

  const { fighters, problems } = readRosterFile(await readInput(path, ROSTER_LIMITS.bytes), seed);
  const source = path === "-" ? "stdin" : path;
  const report = problems.map((problem) => `${source}: ${problemText(problem, language)}`).join("\n");
  if (report) console.error(report);
  if (!fighters) {
    process.exitCode = 1;
    return;
  }
  if (json && chosenSeed === undefined) console.error(`${HEADINGS[language].seed} ${seed}`);
  await print(json ? jsonOutput(fighters, seed) : narratedOutput(fighters, seed, language));
}
