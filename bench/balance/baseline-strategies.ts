import { chooseGreedily, moveTurnCount } from "../../shared/battle/ai/greedy.ts";
import type { Strategy } from "../../shared/battle/ai/index.ts";
import { chooseForEachSlot } from "../../shared/battle/choices.ts";
import { previewDamage } from "../../shared/battle/damage-preview.ts";

/** Naive strategies to measure the AI against. */
export const BASELINE_STRATEGIES = {
  random: (state, side, random) =>
    chooseForEachSlot(state, side, (options) => random.pick(options.filter(({ type }) => type !== "flee"))),

  /** The most damage for each turn spent, affinities included. */
  strongest: (state, side) =>
    chooseGreedily(
      state,
      side,
      (_state, user, move, aim) =>
        previewDamage(state, user, move, aim).reduce((sum, { damage }) => sum + damage, 0) /
        moveTurnCount(move),
    ),
} satisfies Record<string, Strategy>;
