import type { Luck } from "../combat/damage.ts";
import { effectivenessOf, type Effectiveness } from "../content/bestiary/affinities.ts";
import type { Move } from "../content/bestiary/types.ts";
import { avoidance, dealHits, targetsOf } from "./blows.ts";
import { copyOfFighter, speedOf, type Fighter } from "./fighter.ts";
import type { BattleState } from "./state.ts";

export interface Forecast {
  target: Fighter;
  /** If no chance trait comes into play. */
  damage: number;
  effectiveness: Effectiveness;
}

const NO_LUCK: Luck = { chance: () => false };

/** What a move would do to each of its targets. It is dealt for real, on copies, so it cannot disagree with the rules. */
export function forecast(state: BattleState, user: Fighter, move: Move, aim: number): Forecast[] {
  if (!move.power) return [];
  const targets = targetsOf(state, user, move, aim);
  const attacker = copyOfFighter(user);
  return targets.map((real) => {
    const target = copyOfFighter(real);
    // The likeliest order: the target attacks too, with no priority.
    const priority = move.priority ?? 0;
    attacker.struck = target.acted = priority === 0 ? speedOf(user) < speedOf(real) : priority < 0;
    let damage = 0;
    if (!avoidance(move, target))
      dealHits(
        state,
        { user: attacker, move, target, spread: targets.length > 1 },
        NO_LUCK,
        (dealt) => (damage += dealt),
      );
    return { target: real, damage, effectiveness: effectivenessOf(move.affinity, real.affinity) };
  });
}
