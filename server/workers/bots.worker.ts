import { workerData } from "piscina";
import { planOf, type Plan, type Search } from "../../shared/battle/ai/search.ts";
import type { Bestiary } from "../../shared/content/bestiary/types.ts";

export interface BotTask {
  search: Search;
  /** The Wilds have the host's bestiary, and duels the built-in one. */
  isWild: boolean;
}

export default ({ search, isWild }: BotTask): Plan =>
  planOf(search, isWild ? (workerData as Bestiary) : undefined);
