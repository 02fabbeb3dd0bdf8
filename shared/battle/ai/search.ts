import type { Bestiary } from "../../content/bestiary/types.ts";
import { Random } from "../../math/random.ts";
import type { Side } from "../fighter.ts";
import type { BattleState, SlotChoice } from "../state.ts";
import { battleViewFor, type BattleView } from "../view.ts";
import { AI_STRATEGIES, runStrategy, type AiLevel } from "./index.ts";

/** A choice that takes too long for the rules to make. It is plain data, so that another thread can make it. */
export interface AiSearch {
  view: BattleView;
  /** The position of the bot's generator. */
  random: number;
}

/** What a search has found, and where it has left the generator. */
export interface AiPlan {
  choices: SlotChoice[];
  random: number;
}

/** The other levels take a hundredth of its time. */
export const needsAiSearch = (level: AiLevel | undefined): boolean => level === "hard";

export const createAiSearch = (state: BattleState, side: Side, random: Random): AiSearch => ({
  view: battleViewFor(state, side),
  random: random.position,
});

/** The same search gives the same plan, wherever and whenever it runs. */
export function runAiSearch(search: AiSearch, bestiary?: Bestiary, level: AiLevel = "hard"): AiPlan {
  const random = Random.at(search.random);
  return {
    choices: runStrategy(AI_STRATEGIES[level], search.view, random, bestiary),
    random: random.position,
  };
}
