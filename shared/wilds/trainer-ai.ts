import { AI_LEVELS, type AiLevel, type Strategy } from "../battle/ai/index.ts";
import { bestOf, bestUse, turnsTaken } from "../battle/ai/instinct.ts";
import { chooseBy, optionsFor } from "../battle/choices.ts";
import { otherSide, type Fighter, type Side } from "../battle/fighter.ts";
import { forecast } from "../battle/forecast.ts";
import { copyOfBattle, fieldOf, type BattleState, type Choice } from "../battle/state.ts";

/** Odds are the share of health that a fighter takes in a turn, over the share that it loses. */
const ODDS = { veryBad: 0.55, fair: 0.9 };
const SWITCH_PERCENT = 40;

/** The largest share of a health bar that a fighter can take in a turn, from `victim` or else from any foe. */
const biteOf = (state: BattleState, biter: Fighter, victim?: Fighter): number =>
  bestUse(state, biter, (_state, user, move, aim) => {
    const blows = forecast(state, user, move, aim).filter(({ target }) => !victim || target === victim);
    const shares = blows.map(({ target, damage }) => damage / target.combatant.maxHealth);
    return Math.max(0, ...shares) / turnsTaken(move);
  });

function oddsOf(state: BattleState, side: Side, slot: number, member: number): number {
  const trial = copyOfBattle(state, state.dice);
  trial.teams[side].slots[slot] = member;
  const fighter = trial.teams[side].party[member] as Fighter;
  const threats = fieldOf(trial.teams[otherSide(side)]).map((foe) => biteOf(trial, foe, fighter));
  return biteOf(trial, fighter) / Math.max(Number.EPSILON, ...threats);
}

/** A member of the bench with fair odds, for a slot whose fighter has very bad ones. */
function relief(state: BattleState, side: Side, slot: number, plan: Choice[]): Choice | undefined {
  const switches = optionsFor(state, side, slot, plan).filter((option) => option.type === "switch");
  const fighting = state.teams[side].slots[slot] ?? 0;
  if (switches.length === 0 || oddsOf(state, side, slot, fighting) > ODDS.veryBad) return undefined;
  const best = bestOf(switches, ({ member }) => oddsOf(state, side, slot, member));
  return best && oddsOf(state, side, slot, best.member) >= ODDS.fair ? best : undefined;
}

/** Sends members in their order, and sometimes switches. Wild creatures play it too: with no bench, they never do. */
export const trainerAi =
  (level: AiLevel): Strategy =>
  (state, side, random) => {
    if (state.phase === "replacing") return chooseBy(state, side, ([next]) => next);
    const plan = AI_LEVELS[level](state, side, random);
    // The hardest level has weighed every switch already.
    if (level === "hard") return plan;
    plan.forEach((choice, index) => {
      if (random.chance(SWITCH_PERCENT)) plan[index] = relief(state, side, choice.slot, plan) ?? choice;
    });
    return plan;
  };
