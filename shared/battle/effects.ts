import { percentModifier } from "../combat/damage.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { STATUSES, type StatusName } from "../content/bestiary/statuses.ts";
import { STATS, type MoveEffect, type Stat } from "../content/bestiary/types.ts";
import { clamp } from "../math/units.ts";
import type { BattleEvent } from "./events.ts";
import {
  applyModifiers,
  canFight,
  hasStatus,
  STAT_STAGES,
  statusModifiers,
  type Fighter,
} from "./fighter.ts";
import { isSuddenDeath, type BattleState } from "./state.ts";

type Cause = Extract<BattleEvent, { type: "harm" }>["cause"];

/** Deals `share` percent of `whole`, and at least 1. No trait reduces it. */
export function dealIndirectDamage(
  state: BattleState,
  fighter: Fighter,
  cause: Cause,
  whole: number,
  share: number,
): void {
  const { combatant } = fighter;
  const damage = clamp(applyModifiers(whole, [percentModifier(share)]), 1, combatant.health);
  combatant.hurt(damage);
  state.log.push({ type: "harm", fighter: fighter.id, cause, damage, health: combatant.health });
}

function heal(state: BattleState, fighter: Fighter, whole: number, share: number): void {
  const { combatant } = fighter;
  const before = combatant.health;
  if (!isSuddenDeath(state))
    combatant.heal(applyModifiers(whole, [percentModifier(share), ...statusModifiers(fighter, "healing")]));
  state.log.push({
    type: "heal",
    fighter: fighter.id,
    amount: combatant.health - before,
    health: combatant.health,
  });
}

function interrupt(state: BattleState, fighter: Fighter): void {
  if (!fighter.windUp) return;
  fighter.windUp = undefined;
  state.log.push({ type: "interrupted", fighter: fighter.id });
}

/** A status that is already there restarts, except a stun: nobody is stunned twice in a row. */
function applyStatus(state: BattleState, fighter: Fighter, status: StatusName): void {
  const { turns, immune } = STATUSES[status];
  if (status === "stun" ? hasStatus(fighter, status) : immune !== undefined && immune === fighter.affinity) {
    state.log.push({ type: "immune", fighter: fighter.id, status });
    return;
  }
  fighter.statuses = [...fighter.statuses.filter(({ name }) => name !== status), { name: status, turns }];
  state.log.push({ type: "afflicted", fighter: fighter.id, status });
  if (status !== "stun") return;
  fighter.stunned = true;
  interrupt(state, fighter);
}

function cure(state: BattleState, fighter: Fighter): void {
  for (const { name } of fighter.statuses)
    if (name !== "stun") state.log.push({ type: "recovered", fighter: fighter.id, status: name });
  fighter.statuses = fighter.statuses.filter(({ name }) => name === "stun");
}

function shiftStage(state: BattleState, fighter: Fighter, stat: Stat, by: number): void {
  const stage = clamp(fighter.stages[stat] + by, -STAT_STAGES.most, STAT_STAGES.most);
  state.log.push({ type: "stage", fighter: fighter.id, stat, by: stage - fighter.stages[stat] });
  fighter.stages = { ...fighter.stages, [stat]: stage };
}

export const appliesToUser = (effect: MoveEffect): boolean =>
  effect.type === "drain" || effect.type === "recoil" || (effect.type === "stage" && effect.onUser === true);

/** `healthTaken` is what the move's hits cost their targets. */
export function applyEffect(state: BattleState, effect: MoveEffect, fighter: Fighter, healthTaken = 0): void {
  if (!canFight(fighter)) return;
  const { combatant, id } = fighter;
  switch (effect.type) {
    case "heal":
      return heal(state, fighter, combatant.maxHealth, effect.percent);
    case "drain":
      return heal(state, fighter, healthTaken, effect.percent);
    case "recoil":
      return dealIndirectDamage(state, fighter, "recoil", healthTaken, effect.percent);
    case "status":
      return applyStatus(state, fighter, effect.status);
    case "stage":
      return shiftStage(state, fighter, effect.stat, effect.by);
    case "cure":
      return cure(state, fighter);
    case "interrupt":
      return interrupt(state, fighter);
    case "guard":
      fighter.guarding = true;
      state.log.push({ type: "guard", fighter: id });
      return;
    case "take-off":
      if (!(combatant instanceof FlyingEnemy) || combatant.flying) return;
      combatant.fly();
      state.log.push({ type: "takeOff", fighter: id });
      return;
    case "dispel":
      if (Object.values(fighter.stages).every((stage) => stage <= 0)) return;
      state.log.push({ type: "dispelled", fighter: id });
      for (const stat of STATS)
        fighter.stages = { ...fighter.stages, [stat]: Math.min(0, fighter.stages[stat]) };
  }
}
