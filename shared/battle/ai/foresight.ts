import { STATUSES } from "../../content/bestiary/statuses.ts";
import type { Random } from "../../math/random.ts";
import { chooseBy, optionsFor } from "../choices.ts";
import { commit, isAsked } from "../engine.ts";
import { healthShare, isAble, otherSide, SIDES, type Fighter, type Side } from "../fighter.ts";
import { copyOfBattle, type BattleState, type Choice, type Dice } from "../state.ts";
import { bestOf, instinct } from "./instinct.ts";

/** A turn with several slots costs far more to play out, and the search runs on the thread that rooms tick on. */
const TURNS_AHEAD = { oneSlot: 4, several: 2 };
/** The foe's likeliest plan counts for this many of the surprises that are also tried. */
const LIKELIEST_WEIGHT = 2;
const SURPRISES = 1;
/** In whole health bars. A fighter on its last legs still gets a blow in. */
const WORTH = { standing: 0.4, victory: 1 };

/** Dice that give a chance trait exactly its share, starting early or late, so that no future is a fluke. */
function evenDice(early: boolean): Dice {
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

function worthOf(fighter: Fighter): number {
  if (!isAble(fighter)) return 0;
  const harmToCome = fighter.statuses.reduce(
    (sum, { name, turns }) => sum + (STATUSES[name].harm ?? 0) * turns,
    0,
  );
  return WORTH.standing + healthShare(fighter) - harmToCome / 200;
}

function advantage({ teams }: BattleState, side: Side): number {
  const strengthOf = (of: Side) => {
    const total = teams[of].party.reduce((sum, fighter) => sum + worthOf(fighter), 0);
    return total > 0 ? total : -WORTH.victory;
  };
  return strengthOf(side) - strengthOf(otherSide(side));
}

/** Plays two plans against each other, lets instinct carry on for both sides, and sees who is ahead. */
function playOut(state: BattleState, side: Side, plan: Choice[], reply: Choice[], dice: Dice): number {
  const future = copyOfBattle(state, dice);
  future.teams[otherSide(side)].choices = reply;
  commit(future, side, plan);
  const isSingles = state.teams.every(({ slots }) => slots.length === 1);
  const horizon = state.turn + (isSingles ? TURNS_AHEAD.oneSlot : TURNS_AHEAD.several);
  while (future.phase !== "over" && future.turn < horizon) {
    const asked = SIDES.find((each) => isAsked(future, each)) ?? 0;
    commit(future, asked, instinct(future, asked));
  }
  return advantage(future, side);
}

/** Tries every option of each slot in turn, some turns deep, against the foe's likeliest plan and a few surprises. */
export function foresight(state: BattleState, side: Side, random: Random): Choice[] {
  const foe = otherSide(side);
  const replies = [
    ...Array.from({ length: LIKELIEST_WEIGHT }, () => instinct(state, foe)),
    ...Array.from({ length: SURPRISES }, () =>
      chooseBy(state, foe, (options) => random.pick(options.filter(({ type }) => type !== "flee"))),
    ),
  ];
  const worthOfPlan = (plan: Choice[]) =>
    replies.reduce(
      (sum, reply, index) => sum + playOut(state, side, plan, reply, evenDice(index % 2 === 0)),
      0,
    );

  let plan = instinct(state, side);
  for (const { slot } of [...plan]) {
    const options = optionsFor(state, side, slot, plan).filter(({ type }) => type !== "flee");
    const plans = options.map((option) => plan.map((choice) => (choice.slot === slot ? option : choice)));
    plan = bestOf(plans, worthOfPlan) ?? plan;
  }
  return plan;
}
