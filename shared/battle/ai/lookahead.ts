import { STATUSES } from "../../content/bestiary/statuses.ts";
import type { Random } from "../../math/random.ts";
import { chooseForEachSlot, legalOptionsForSlot } from "../choices.ts";
import { commitChoices, isWaitingForSide } from "../engine.ts";
import { canFight, healthFraction, otherSide, SIDES, type Fighter, type Side } from "../fighter.ts";
import { cloneBattle, type BattleState, type RandomSource, type SlotChoice } from "../state.ts";
import { greedyStrategy, maxBy } from "./greedy.ts";

/** A turn with several slots costs far more to simulate. */
const TURNS_AHEAD = { oneSlot: 4, several: 2 };
/** The foe's likeliest plan weighs as much as this many random replies. */
const LIKELIEST_WEIGHT = 2;
const RANDOM_REPLIES = 1;
/** In whole health bars. Being alive scores, since a fighter with 1 health can still attack. */
const SCORE = { standing: 0.4, victory: 1 };

/** Fires a chance trait exactly as often as its odds, starting early or late, so that luck decides no simulation. */
function evenDice(early: boolean): RandomSource {
  let credit = early ? 75 : 25;
  let rolls = 0;
  return {
    below: (count) => (early ? rolls++ % count : count - 1 - (rolls++ % count)),
    chance(percent) {
      credit += percent;
      if (credit < 100) return false;
      credit -= 100;
      return true;
    },
  };
}

function fighterScore(fighter: Fighter): number {
  if (!canFight(fighter)) return 0;
  const pendingDamage = fighter.statuses.reduce(
    (sum, { name, turns }) => sum + (STATUSES[name].harm ?? 0) * turns,
    0,
  );
  return SCORE.standing + healthFraction(fighter) - pendingDamage / 200;
}

function advantage({ teams }: BattleState, side: Side): number {
  const strengthOf = (of: Side) => {
    const total = teams[of].party.reduce((sum, fighter) => sum + fighterScore(fighter), 0);
    return total > 0 ? total : -SCORE.victory;
  };
  return strengthOf(side) - strengthOf(otherSide(side));
}

/** Plays two plans against each other, continues greedily for both sides, and scores the result. */
function simulatePlans(
  state: BattleState,
  side: Side,
  plan: SlotChoice[],
  reply: SlotChoice[],
  dice: RandomSource,
): number {
  const simulated = cloneBattle(state, dice);
  simulated.teams[otherSide(side)].choices = reply;
  commitChoices(simulated, side, plan);
  const isSingles = state.teams.every(({ slots }) => slots.length === 1);
  const horizon = state.turn + (isSingles ? TURNS_AHEAD.oneSlot : TURNS_AHEAD.several);
  while (simulated.phase !== "over" && simulated.turn < horizon) {
    const asked = SIDES.find((each) => isWaitingForSide(simulated, each)) ?? 0;
    commitChoices(simulated, asked, greedyStrategy(simulated, asked));
  }
  return advantage(simulated, side);
}

/** Tries every option of each slot in turn, some turns deep, against the foe's likeliest plan and a few random ones. */
export function lookaheadStrategy(state: BattleState, side: Side, random: Random): SlotChoice[] {
  const foe = otherSide(side);
  const replies = [
    ...Array.from({ length: LIKELIEST_WEIGHT }, () => greedyStrategy(state, foe)),
    ...Array.from({ length: RANDOM_REPLIES }, () =>
      chooseForEachSlot(state, foe, (options) => random.pick(options.filter(({ type }) => type !== "flee"))),
    ),
  ];
  const planScore = (plan: SlotChoice[]) =>
    replies.reduce(
      (sum, reply, index) => sum + simulatePlans(state, side, plan, reply, evenDice(index % 2 === 0)),
      0,
    );

  let plan = greedyStrategy(state, side);
  for (const { slot } of [...plan]) {
    const options = legalOptionsForSlot(state, side, slot, plan).filter(({ type }) => type !== "flee");
    const plans = options.map((option) => plan.map((choice) => (choice.slot === slot ? option : choice)));
    plan = maxBy(plans, planScore) ?? plan;
  }
  return plan;
}
