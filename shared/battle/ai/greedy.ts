import type { Move, MoveEffect } from "../../content/bestiary/types.ts";
import { WEATHER_EFFECTS } from "../../weather/rules.ts";
import { chooseForEachSlot, FALLBACK_MOVE, fighterMove, readyMoves, targetableSlots } from "../choices.ts";
import { previewDamage } from "../damage-preview.ts";
import { healthFraction, otherSide, type Fighter, type Side } from "../fighter.ts";
import { moveTargets } from "../hits.ts";
import { activeFighters, fighterInSlot, type BattleState, type SlotChoice } from "../state.ts";
import { moveOverheats } from "../weather.ts";

/** All in whole health bars, like the damage that they are weighed against. */
const SCORE = { knockout: 0.3, firstKnockout: 0.2, status: 0.1, stun: 0.2, guard: 0.5 };
const HEALS_BELOW = 0.55;

export function maxBy<Option>(
  options: readonly Option[],
  scoreOf: (option: Option) => number,
): Option | undefined {
  if (options.length < 2) return options[0];
  const scores = options.map(scoreOf);
  return options[scores.indexOf(Math.max(...scores))];
}

export const moveTurnCount = (move: Move): number => (move.windUp ? 2 : 1);

/** What losing this percent of its health costs a fighter. */
const costOfHarm = (fighter: Fighter, percent: number): number =>
  percent / 100 + (healthFraction(fighter) <= percent / 100 ? SCORE.knockout : 0);

function guardScore(state: BattleState, fighter: Fighter): number {
  const blow = activeFighters(state.teams[otherSide(fighter.side)]).some((foe) => foe.windUp)
    ? SCORE.guard
    : 0;
  const isMarked = state.sky?.marked?.includes(fighter.id);
  return blow + (isMarked ? costOfHarm(fighter, WEATHER_EFFECTS.lightningHarm) : 0);
}

function costOfHeat(state: BattleState, user: Fighter, move: Move): number {
  const { id } = user.moves.find((known) => known.move === move) ?? FALLBACK_MOVE;
  return moveOverheats(state, user, id, move.cooldown ?? 0)
    ? costOfHarm(user, WEATHER_EFFECTS.overheatHarm)
    : 0;
}

function effectScore(state: BattleState, effect: MoveEffect, target: Fighter): number {
  switch (effect.type) {
    case "status":
      if (target.statuses.some(({ name }) => name === effect.status)) return 0;
      return effect.status !== "stun" ? SCORE.status : target.windUp ? SCORE.guard : SCORE.stun;
    case "interrupt":
      return target.windUp ? SCORE.guard : 0;
    case "guard":
      return guardScore(state, target);
    case "heal":
      return healthFraction(target) < HEALS_BELOW ? effect.percent / 100 : 0;
    default:
      return 0;
  }
}

function moveScore(state: BattleState, user: Fighter, move: Move, aim: number): number {
  let score = 0;
  for (const { target, damage } of previewDamage(state, user, move, aim)) {
    const { health, maxHealth } = target.combatant;
    score += Math.min(damage, health) / maxHealth;
    if (damage >= health) score += SCORE.knockout + (move.priority ?? 0) * SCORE.firstKnockout;
  }
  for (const effect of move.effects ?? [])
    for (const target of moveTargets(state, user, move, aim)) score += effectScore(state, effect, target);
  return (score - costOfHeat(state, user, move)) / moveTurnCount(move);
}

/** The best that a fighter could do to the foes in the field, by some measure. */
export const bestMoveScore = (state: BattleState, user: Fighter, measure = moveScore): number =>
  Math.max(
    0,
    ...readyMoves(state, user).flatMap(({ move }) =>
      targetableSlots(state, user, move).map((aim) => measure(state, user, move, aim)),
    ),
  );

/** Picks what `measure` rates highest. It switches only to fill an empty slot, and never flees. */
export const chooseGreedily = (state: BattleState, side: Side, measure: typeof moveScore): SlotChoice[] =>
  chooseForEachSlot(state, side, (options, slot) => {
    const team = state.teams[side];
    const user = fighterInSlot(team, slot);
    return maxBy(options, (option) => {
      if (user)
        return option.type === "move"
          ? measure(state, user, fighterMove(user, option.move), option.target)
          : -1;
      const member = option.type === "switch" ? team.party[option.member] : undefined;
      return member ? bestMoveScore(state, member, measure) : -1;
    });
  });

/**
 * Looks at this turn alone: prefers damage and knockouts, guards against a wind-up or lightning, avoids overheating
 * and heals when low.
 */
export const greedyStrategy = (state: BattleState, side: Side): SlotChoice[] =>
  chooseGreedily(state, side, moveScore);
