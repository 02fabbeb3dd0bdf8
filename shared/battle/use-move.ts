import { effectivenessOf } from "../content/bestiary/affinities.ts";
import type { Move } from "../content/bestiary/types.ts";
import { WEATHER_EFFECTS } from "../weather/rules.ts";
import { fighterMove } from "./choices.ts";
import { appliesToUser, applyEffect, dealIndirectDamage } from "./effects.ts";
import { canFight, type Fighter } from "./fighter.ts";
import { avoidanceCause, dealHits, meetsBonusCondition, moveTargets, type MoveOnTarget } from "./hits.ts";
import { slotOf, type BattleState } from "./state.ts";
import { moveOverheats } from "./weather.ts";

/** Returns the health that the target lost, or undefined if the move did not touch it. */
function hitTarget(state: BattleState, use: MoveOnTarget): number | undefined {
  const { user, move, target } = use;
  const cause = target.side === user.side ? undefined : avoidanceCause(move, target);
  if (cause) {
    state.log.push({ type: "avoided", fighter: target.id, cause });
    return undefined;
  }
  if (!move.power) return 0;

  const before = target.combatant.health;
  const effectiveness = effectivenessOf(move.affinity, target.affinity);
  const boosted = meetsBonusCondition(use) || undefined;
  let lucky = false;
  const luck = { chance: (percent: number) => (lucky = state.dice.chance(percent)) };
  dealHits(state, use, luck, (damage) => {
    const { health } = target.combatant;
    state.log.push({
      type: "hit",
      fighter: target.id,
      by: user.id,
      damage,
      health,
      effectiveness,
      lucky,
      boosted,
    });
  });
  if (target.combatant.health === before) return undefined;
  target.struck = true;
  return before - target.combatant.health;
}

/** One fighter's action: the first half of a wind-up, or a whole move. */
export function useMove(state: BattleState, user: Fighter, id: string, aim: number): void {
  const move = fighterMove(user, id);
  const { cooldown = 0 } = move;
  const targets = moveTargets(state, user, move, aim);
  const isRepeat = moveOverheats(state, user, id, cooldown);
  const begins = move.windUp === true && !user.windUp;
  // It hits the announced target, which differs from the chosen one if that slot has just emptied.
  const [announced] = targets;
  user.windUp = begins ? { move: id, target: announced ? slotOf(state, announced) : 0 } : undefined;
  user.used = { ...user.used, [id]: state.turn + 1 + cooldown };
  state.log.push({
    type: begins ? "windUp" : "move",
    fighter: user.id,
    move: id,
    targets: targets.map(({ id }) => id),
  });
  if (!begins) executeMove(state, user, move, targets);
  if (isRepeat && canFight(user))
    dealIndirectDamage(state, user, "heat", user.combatant.maxHealth, WEATHER_EFFECTS.overheatHarm);
}

function executeMove(state: BattleState, user: Fighter, move: Move, targets: readonly Fighter[]): void {
  const { effects = [] } = move;
  let healthTaken: number | undefined;
  for (const target of targets) {
    const taken = hitTarget(state, { user, move, target, spread: targets.length > 1 });
    if (taken === undefined) continue;
    healthTaken = (healthTaken ?? 0) + taken;
    for (const effect of effects) if (!appliesToUser(effect)) applyEffect(state, effect, target);
  }
  if (healthTaken !== undefined)
    for (const effect of effects) if (appliesToUser(effect)) applyEffect(state, effect, user, healthTaken);

  if (!move.power || !user.combatant.flying) return;
  user.combatant.flying = false;
  state.log.push({ type: "land", fighter: user.id });
}
