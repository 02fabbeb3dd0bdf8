import type { Bestiary } from "../../content/bestiary/types.ts";
import type { Random } from "../../math/random.ts";
import { chooseBy } from "../choices.ts";
import type { Side } from "../fighter.ts";
import type { BattleState, Choice } from "../state.ts";
import { imagine, type BattleView } from "../view.ts";
import { foresight } from "./foresight.ts";
import { instinct } from "./instinct.ts";
import type { AiLevel } from "./levels.ts";

export type { AiLevel };

export type Strategy = (state: BattleState, side: Side, random: Random) => Choice[];

/** How often the easiest level does what comes to hand. */
const WHIM_PERCENT = 60;

const whim: Strategy = (state, side, random) =>
  chooseBy(
    state,
    side,
    (options) => random.pick(options.filter(({ type }) => type === "move")) ?? options[0],
  );

export const AI_LEVELS = {
  easy: (state, side, random) => (random.chance(WHIM_PERCENT) ? whim : instinct)(state, side, random),
  normal: instinct,
  hard: foresight,
} satisfies Record<AiLevel, Strategy>;

/** A strategy is given a player's view and nothing else, so it cannot know a secret. */
export const decide = (
  strategy: Strategy,
  view: BattleView,
  random: Random,
  bestiary?: Bestiary,
): Choice[] => (view.side === undefined ? [] : strategy(imagine(view, random, bestiary), view.side, random));
