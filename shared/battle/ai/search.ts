import type { Bestiary } from "../../content/bestiary/types.ts";
import { Random } from "../../math/random.ts";
import type { Side } from "../fighter.ts";
import type { BattleState, Choice } from "../state.ts";
import { viewOf, type BattleView } from "../view.ts";
import { AI_LEVELS, decide, type AiLevel } from "./index.ts";

/** A choice that takes too long for the rules to make. It is plain data, so that another thread can make it. */
export interface Search {
  view: BattleView;
  /** The position of the bot's generator. */
  random: number;
}

/** What a search has found, and where it has left the generator. */
export interface Plan {
  choices: Choice[];
  random: number;
}

/** The other levels take a hundredth of its time. */
export const searches = (level: AiLevel | undefined): boolean => level === "hard";

export const searchFor = (state: BattleState, side: Side, random: Random): Search => ({
  view: viewOf(state, side),
  random: random.position,
});

/** The same search gives the same plan, wherever and whenever it runs. */
export function planOf(search: Search, bestiary?: Bestiary, level: AiLevel = "hard"): Plan {
  const random = Random.at(search.random);
  return { choices: decide(AI_LEVELS[level], search.view, random, bestiary), random: random.position };
}
