import { BESTIARY } from "../../content/bestiary/index.ts";
import type { Bestiary } from "../../content/bestiary/types.ts";
import type { Random } from "../../math/random.ts";
import { chooseForEachSlot } from "../choices.ts";
import type { Side } from "../fighter.ts";
import type { BattleState, SlotChoice } from "../state.ts";
import { battleFromView, type BattleView } from "../view.ts";
import { greedyStrategy } from "./greedy.ts";
import type { AiLevel } from "./levels.ts";
import { lookaheadStrategy } from "./lookahead.ts";

export type { AiLevel };

export type Strategy = (state: BattleState, side: Side, random: Random) => SlotChoice[];

/** How often the easiest level picks a random move. */
const RANDOM_MOVE_PERCENT = 60;

const randomMoveStrategy: Strategy = (state, side, random) =>
  chooseForEachSlot(
    state,
    side,
    (options) => random.pick(options.filter(({ type }) => type === "move")) ?? options[0],
  );

export const AI_STRATEGIES = {
  easy: (state, side, random) =>
    (random.chance(RANDOM_MOVE_PERCENT) ? randomMoveStrategy : greedyStrategy)(state, side, random),
  normal: greedyStrategy,
  hard: lookaheadStrategy,
} satisfies Record<AiLevel, Strategy>;

/** A strategy is given a player's view and nothing else, so it cannot know a secret. */
export const runStrategy = (
  strategy: Strategy,
  view: BattleView,
  random: Random,
  bestiary: Bestiary = BESTIARY,
): SlotChoice[] =>
  view.side === undefined ? [] : strategy(battleFromView(view, random, bestiary), view.side, random);
