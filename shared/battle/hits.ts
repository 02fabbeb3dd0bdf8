import { percentModifier, type AttackOptions, type ChanceSource } from "../combat/damage.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { EFFECTIVENESS_PERCENT, effectivenessOf } from "../content/bestiary/affinities.ts";
import type { BonusCondition, Move } from "../content/bestiary/types.ts";
import { creatureDamagePercent } from "../weather/effects.ts";
import {
  canFight,
  healthFraction,
  otherSide,
  statModifier,
  statusModifiers,
  type Fighter,
} from "./fighter.ts";
import { activeFighters, fighterInSlot, type BattleState } from "./state.ts";

/** The damage that each target takes from a move with several targets. */
export const MULTI_TARGET_DAMAGE_PERCENT = 70;

const isWeak = (fighter: Fighter): boolean => healthFraction(fighter) <= 1 / 2;

const BONUS_CONDITIONS: Record<BonusCondition, (user: Fighter, target: Fighter) => boolean> = {
  "target-weak": (_user, target) => isWeak(target),
  "target-afflicted": (_user, { stunned, statuses }) =>
    stunned || statuses.some(({ name }) => name !== "stun"),
  "target-yet-to-act": (_user, target) => !target.acted,
  "user-weak": isWeak,
  "user-struck": (user) => user.struck,
  "user-flying": (user) => user.combatant.flying,
};

/** A move aimed at a slot that has emptied hits another. */
export function moveTargets(state: BattleState, user: Fighter, { target }: Move, aim: number): Fighter[] {
  if (target === "self") return [user];
  const team = state.teams[target === "foe" || target === "foes" ? otherSide(user.side) : user.side];
  if (target === "foes" || target === "allies") return activeFighters(team);
  const aimed = fighterInSlot(team, aim);
  return aimed ? [aimed] : activeFighters(team).slice(0, 1);
}

/** Why a hostile move does not reach a target at all. */
export function avoidanceCause(move: Move, target: Fighter): "guard" | "flight" | undefined {
  if (move.ground && target.combatant.flying) return "flight";
  return target.guarding && !move.pierces ? "guard" : undefined;
}

export const meetsBonusCondition = ({ user, move: { bonus }, target }: MoveOnTarget): boolean =>
  bonus !== undefined && BONUS_CONDITIONS[bonus.when](user, target);

function attackOptionsFor(state: BattleState, use: MoveOnTarget): AttackOptions {
  const { user, move, target, spread } = use;
  const { power = 0, bonus, affinity } = move;
  const [defenceTop, defenceBottom] = statModifier(target, "defence");
  const modifiers = [
    percentModifier(power),
    percentModifier(bonus && meetsBonusCondition(use) ? bonus.percent : 100),
    percentModifier(EFFECTIVENESS_PERCENT[effectivenessOf(affinity, target.affinity)]),
    percentModifier(spread ? MULTI_TARGET_DAMAGE_PERCENT : 100),
    percentModifier(state.sky && user.biome ? creatureDamagePercent(state.sky.weather, user.biome) : 100),
    statModifier(user, "strength"),
    [defenceBottom, defenceTop] as const,
    ...statusModifiers(user, "power"),
  ];
  return { modifiers, raceBonus: state.rules.raceBonus };
}

export interface MoveOnTarget {
  user: Fighter;
  move: Move;
  target: Fighter;
  /** The move has several targets. */
  spread: boolean;
}

/** Deals a move's hits to one target, and tells `onHit` of each. The user stays in the air until its move is over. */
export function dealHits(
  state: BattleState,
  use: MoveOnTarget,
  random: ChanceSource,
  onHit: (damage: number) => void,
): void {
  const { user, move, target } = use;
  const attacker = user.combatant;
  const { flying } = attacker;
  const blow = attackOptionsFor(state, use);
  blow.random = random;
  for (let hit = 0; hit < (move.hits ?? 1) && canFight(target); hit++) {
    const dives = flying && attacker instanceof FlyingEnemy;
    onHit(dives ? attacker.attackFromSky(target.combatant, blow) : attacker.attack(target.combatant, blow));
  }
  attacker.flying = flying;
}
