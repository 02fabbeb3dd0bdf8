import { chooseBy } from "../choices.ts";
import { forecast } from "../forecast.ts";
import type { Strategy } from "./index.ts";
import { chooseGreedily, turnsTaken } from "./instinct.ts";

/** Ways of playing without thought, to measure how much thought is worth. */
export const YARDSTICKS = {
  random: (state, side, random) =>
    chooseBy(state, side, (options) => random.pick(options.filter(({ type }) => type !== "flee"))),

  /** The most damage for each turn spent, affinities included. */
  strongest: (state, side) =>
    chooseGreedily(
      state,
      side,
      (_state, user, move, aim) =>
        forecast(state, user, move, aim).reduce((sum, { damage }) => sum + damage, 0) / turnsTaken(move),
    ),
} satisfies Record<string, Strategy>;
