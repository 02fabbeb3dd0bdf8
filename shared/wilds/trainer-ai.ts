import { bestMoveScore, maxBy, moveTurnCount } from "../battle/ai/greedy.ts";
import { AI_STRATEGIES, type AiLevel, type Strategy } from "../battle/ai/index.ts";
import { chooseForEachSlot, legalOptionsForSlot } from "../battle/choices.ts";
import { previewDamage } from "../battle/damage-preview.ts";
import { otherSide, type Fighter, type Side } from "../battle/fighter.ts";
import { activeFighters, cloneBattle, type BattleState, type SlotChoice } from "../battle/state.ts";

/** Odds are the share of health that a fighter takes in a turn, over the share that it loses. */
const ODDS = { veryBad: 0.55, fair: 0.9 };
const SWITCH_PERCENT = 40;

/** The largest share of a health bar that a fighter can take in a turn, from `victim` or else from any foe. */
const maxDamageFraction = (state: BattleState, attacker: Fighter, victim?: Fighter): number =>
  bestMoveScore(state, attacker, (_state, user, move, aim) => {
    const blows = previewDamage(state, user, move, aim).filter(({ target }) => !victim || target === victim);
    const shares = blows.map(({ target, damage }) => damage / target.combatant.maxHealth);
    return Math.max(0, ...shares) / moveTurnCount(move);
  });

function oddsOf(state: BattleState, side: Side, slot: number, member: number): number {
  const trial = cloneBattle(state, state.dice);
  trial.teams[side].slots[slot] = member;
  const fighter = trial.teams[side].party[member] as Fighter;
  const threats = activeFighters(trial.teams[otherSide(side)]).map((foe) =>
    maxDamageFraction(trial, foe, fighter),
  );
  return maxDamageFraction(trial, fighter) / Math.max(Number.EPSILON, ...threats);
}

/** A member of the bench with fair odds, for a slot whose fighter has very bad ones. */
function betterSwitch(
  state: BattleState,
  side: Side,
  slot: number,
  plan: SlotChoice[],
): SlotChoice | undefined {
  const switches = legalOptionsForSlot(state, side, slot, plan).filter((option) => option.type === "switch");
  const fighting = state.teams[side].slots[slot] ?? 0;
  if (switches.length === 0 || oddsOf(state, side, slot, fighting) > ODDS.veryBad) return undefined;
  const best = maxBy(switches, ({ member }) => oddsOf(state, side, slot, member));
  return best && oddsOf(state, side, slot, best.member) >= ODDS.fair ? best : undefined;
}

/** Sends members in their order, and sometimes switches. Wild creatures play it too: with no bench, they never do. */
export const trainerStrategy =
  (level: AiLevel): Strategy =>
  (state, side, random) => {
    if (state.phase === "replacing") return chooseForEachSlot(state, side, ([next]) => next);
    const plan = AI_STRATEGIES[level](state, side, random);
    // The hardest level has weighed every switch already.
    if (level === "hard") return plan;
    plan.forEach((choice, index) => {
      if (random.chance(SWITCH_PERCENT)) plan[index] = betterSwitch(state, side, choice.slot, plan) ?? choice;
    });
    return plan;
  };
