import { workerData } from "piscina";
import { runAiSearch, type AiPlan, type AiSearch } from "../../shared/battle/ai/search.ts";
import { problemText } from "../../shared/brawl/roster/problem-texts.ts";
import type { ParsedRoster } from "../../shared/brawl/roster/problems.ts";
import { readRosterFile } from "../../shared/brawl/roster/read.ts";
import type { Bestiary } from "../../shared/content/bestiary/types.ts";
import { readReplay } from "../../shared/replay/read.ts";
import { subjectOfReplay, type Subject } from "../previews/subject.ts";
import { inflate } from "../util/inflate.ts";

export { drawCard } from "../previews/picture.ts";

export interface BotTask {
  search: AiSearch;
  /** The Wilds have the host's bestiary, and duels the built-in one. */
  isWild: boolean;
}

export const plan = ({ search, isWild }: BotTask): AiPlan =>
  runAiSearch(search, isWild ? (workerData as Bestiary) : undefined);

/** A valid roster, or else its problems as text. */
export function readRoster(file: Uint8Array): ParsedRoster | string {
  const roster = readRosterFile(file);
  return roster.fighters ? roster : roster.problems.map((each) => problemText(each, "en")).join("\n");
}

export const describeReplay = (file: Uint8Array): Subject => subjectOfReplay(readReplay(file, inflate));
