import { percent, type Blow, type Luck } from "../combat/damage.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { EFFECTIVENESS_PERCENT, effectivenessOf } from "../content/bestiary/affinities.ts";
import type { BonusCondition, Move } from "../content/bestiary/types.ts";
import { beastPower } from "../weather/effects.ts";
import { healthShare, isAble, otherSide, statModifier, statusModifiers, type Fighter } from "./fighter.ts";
import { fieldOf, fighterIn, type BattleState } from "./state.ts";

/** What each target takes of a blow that falls on several. */
export const SPREAD_PERCENT = 70;

const isWeak = (fighter: Fighter): boolean => healthShare(fighter) <= 1 / 2;

const BONUS_CONDITIONS: Record<BonusCondition, (user: Fighter, target: Fighter) => boolean> = {
  "target-weak": (_user, target) => isWeak(target),
  "target-afflicted": (_user, { stunned, statuses }) =>
    stunned || statuses.some(({ name }) => name !== "stun"),
  "target-yet-to-act": (_user, target) => !target.acted,
  "user-weak": isWeak,
  "user-struck": (user) => user.struck,
  "user-flying": (user) => user.combatant.flying,
};

/** Whom a move falls on. Aimed at a slot that has emptied, it turns to another. */
export function targetsOf(state: BattleState, user: Fighter, { target }: Move, aim: number): Fighter[] {
  if (target === "self") return [user];
  const team = state.teams[target === "foe" || target === "foes" ? otherSide(user.side) : user.side];
  if (target === "foes" || target === "allies") return fieldOf(team);
  const aimed = fighterIn(team, aim);
  return aimed ? [aimed] : fieldOf(team).slice(0, 1);
}

/** Why a hostile move does not reach a target at all. */
export function avoidance(move: Move, target: Fighter): "guard" | "flight" | undefined {
  if (move.ground && target.combatant.flying) return "flight";
  return target.guarding && !move.pierces ? "guard" : undefined;
}

export const earnsBonus = ({ user, move: { bonus }, target }: Assault): boolean =>
  bonus !== undefined && BONUS_CONDITIONS[bonus.when](user, target);

function blowOf(state: BattleState, assault: Assault): Blow {
  const { user, move, target, spread } = assault;
  const { power = 0, bonus, affinity } = move;
  const [defenceTop, defenceBottom] = statModifier(target, "defence");
  const modifiers = [
    percent(power),
    percent(bonus && earnsBonus(assault) ? bonus.percent : 100),
    percent(EFFECTIVENESS_PERCENT[effectivenessOf(affinity, target.affinity)]),
    percent(spread ? SPREAD_PERCENT : 100),
    percent(state.sky && user.biome ? beastPower(state.sky.weather, user.biome) : 100),
    statModifier(user, "strength"),
    [defenceBottom, defenceTop] as const,
    ...statusModifiers(user, "power"),
  ];
  return { modifiers, raceBonus: state.rules.raceBonus };
}

export interface Assault {
  user: Fighter;
  move: Move;
  target: Fighter;
  /** The move has several targets. */
  spread: boolean;
}

/** Deals a move's hits to one target, and tells `onHit` of each. The user stays in the air until its move is over. */
export function dealHits(
  state: BattleState,
  assault: Assault,
  random: Luck,
  onHit: (damage: number) => void,
): void {
  const { user, move, target } = assault;
  const attacker = user.combatant;
  const { flying } = attacker;
  const blow = blowOf(state, assault);
  blow.random = random;
  for (let hit = 0; hit < (move.hits ?? 1) && isAble(target); hit++) {
    const dives = flying && attacker instanceof FlyingEnemy;
    onHit(dives ? attacker.attackFromSky(target.combatant, blow) : attacker.attack(target.combatant, blow));
  }
  attacker.flying = flying;
}
