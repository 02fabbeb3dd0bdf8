import { STATUSES } from "../../content/bestiary/statuses.ts";
import type { Random } from "../../math/random.ts";
import { chooseForEachSlot, legalOptionsForSlot } from "../choices.ts";
import { commitChoices, isWaitingForSide } from "../engine.ts";
import { canFight, healthFraction, otherSide, SIDES, type Fighter, type Side } from "../fighter.ts";
import { cloneBattle, type BattleState, type RandomSource, type SlotChoice } from "../state.ts";
import { greedyStrategy, maxBy } from "./greedy.ts";

/** A turn with several slots costs far more to play out, and the search runs on the thread that rooms tick on. */
const TURNS_AHEAD = { oneSlot: 4, several: 2 };
/** The foe's likeliest plan counts for this many of the surprises that are also tried. */
const LIKELIEST_WEIGHT = 2;
const RANDOM_REPLIES = 1;
/** In whole health bars. A fighter on its last legs still gets a blow in. */
const SCORE = { standing: 0.4, victory: 1 };

/** Dice that give a chance trait exactly its share, starting early or late, so that no future is a fluke. */
function evenDice(early: boolean): RandomSource {
  let owed = early ? 75 : 25;
  let tosses = 0;
  return {
    below: (count) => (early ? tosses++ % count : count - 1 - (tosses++ % count)),
    chance(percent) {
      owed += percent;
      if (owed < 100) return false;
      owed -= 100;
      return true;
    },
  };
}

function fighterScore(fighter: Fighter): number {
  if (!canFight(fighter)) return 0;
  const harmToCome = fighter.statuses.reduce(
    (sum, { name, turns }) => sum + (STATUSES[name].harm ?? 0) * turns,
    0,
  );
  return SCORE.standing + healthFraction(fighter) - harmToCome / 200;
}

function advantage({ teams }: BattleState, side: Side): number {
  const strengthOf = (of: Side) => {
    const total = teams[of].party.reduce((sum, fighter) => sum + fighterScore(fighter), 0);
    return total > 0 ? total : -SCORE.victory;
  };
  return strengthOf(side) - strengthOf(otherSide(side));
}

/** Plays two plans against each other, lets instinct carry on for both sides, and sees who is ahead. */
function simulatePlans(
  state: BattleState,
  side: Side,
  plan: SlotChoice[],
  reply: SlotChoice[],
  dice: RandomSource,
): number {
  const future = cloneBattle(state, dice);
  future.teams[otherSide(side)].choices = reply;
  commitChoices(future, side, plan);
  const isSingles = state.teams.every(({ slots }) => slots.length === 1);
  const horizon = state.turn + (isSingles ? TURNS_AHEAD.oneSlot : TURNS_AHEAD.several);
  while (future.phase !== "over" && future.turn < horizon) {
    const asked = SIDES.find((each) => isWaitingForSide(future, each)) ?? 0;
    commitChoices(future, asked, greedyStrategy(future, asked));
  }
  return advantage(future, side);
}

/** Tries every option of each slot in turn, some turns deep, against the foe's likeliest plan and a few surprises. */
export function lookaheadStrategy(state: BattleState, side: Side, random: Random): SlotChoice[] {
  const foe = otherSide(side);
  const replies = [
    ...Array.from({ length: LIKELIEST_WEIGHT }, () => greedyStrategy(state, foe)),
    ...Array.from({ length: RANDOM_REPLIES }, () =>
      chooseForEachSlot(state, foe, (options) => random.pick(options.filter(({ type }) => type !== "flee"))),
    ),
  ];
  const worthOfPlan = (plan: SlotChoice[]) =>
    replies.reduce(
      (sum, reply, index) => sum + simulatePlans(state, side, plan, reply, evenDice(index % 2 === 0)),
      0,
    );

  let plan = greedyStrategy(state, side);
  for (const { slot } of [...plan]) {
    const options = legalOptionsForSlot(state, side, slot, plan).filter(({ type }) => type !== "flee");
    const plans = options.map((option) => plan.map((choice) => (choice.slot === slot ? option : choice)));
    plan = maxBy(plans, worthOfPlan) ?? plan;
  }
  return plan;
}
