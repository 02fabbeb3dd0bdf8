import { workerData } from "piscina";
import { planOf, type Plan, type Search } from "../../shared/battle/ai/search.ts";
import { readRosterFile } from "../../shared/brawl/roster/read.ts";
import type { Reading } from "../../shared/brawl/roster/problems.ts";
import { problemText } from "../../shared/brawl/roster/words.ts";
import type { Bestiary } from "../../shared/content/bestiary/types.ts";

export interface BotTask {
  search: Search;
  /** The Wilds have the host's bestiary, and duels the built-in one. */
  isWild: boolean;
}

export const plan = ({ search, isWild }: BotTask): Plan =>
  planOf(search, isWild ? (workerData as Bestiary) : undefined);

/** A roster that is sound, or else its problems in words. */
export function readRoster(file: Uint8Array): Reading | string {
  const reading = readRosterFile(file);
  return reading.fighters ? reading : reading.problems.map((each) => problemText(each, "en")).join("\n");
}
