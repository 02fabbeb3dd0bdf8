import type { ChanceSource } from "../combat/damage.ts";
import { effectivenessOf, type Effectiveness } from "../content/bestiary/affinities.ts";
import type { Move } from "../content/bestiary/types.ts";
import { cloneFighter, effectiveSpeed, type Fighter } from "./fighter.ts";
import { avoidanceCause, dealHits, moveTargets } from "./hits.ts";
import type { BattleState } from "./state.ts";

export interface DamagePreview {
  target: Fighter;
  /** If no chance trait comes into play. */
  damage: number;
  effectiveness: Effectiveness;
}

const NO_LUCK: ChanceSource = { chance: () => false };

/** What a move would do to each of its targets. It runs the real attack on copies, so it cannot disagree with the rules. */
export function previewDamage(state: BattleState, user: Fighter, move: Move, aim: number): DamagePreview[] {
  if (!move.power) return [];
  const targets = moveTargets(state, user, move, aim);
  const attacker = cloneFighter(user);
  return targets.map((real) => {
    const target = cloneFighter(real);
    // The likeliest order: the target attacks too, with no priority.
    const priority = move.priority ?? 0;
    attacker.struck = target.acted =
      priority === 0 ? effectiveSpeed(user) < effectiveSpeed(real) : priority < 0;
    let damage = 0;
    if (!avoidanceCause(move, target))
      dealHits(
        state,
        { user: attacker, move, target, spread: targets.length > 1 },
        NO_LUCK,
        (dealt) => (damage += dealt),
      );
    return { target: real, damage, effectiveness: effectivenessOf(move.affinity, real.affinity) };
  });
}
