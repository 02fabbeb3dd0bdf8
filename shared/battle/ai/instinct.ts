import type { Effect, Move } from "../../content/bestiary/types.ts";
import { WEATHER_EFFECTS } from "../../weather/table.ts";
import { targetsOf } from "../blows.ts";
import { aimsOf, chooseBy, moveOf, readyMoves, STRIKE } from "../choices.ts";
import { healthShare, otherSide, type Fighter, type Side } from "../fighter.ts";
import { forecast } from "../forecast.ts";
import { overheats } from "../sky.ts";
import { fieldOf, fighterIn, type BattleState, type Choice } from "../state.ts";

/** All in whole health bars, like the damage that they are weighed against. */
const WORTH = { knockout: 0.3, firstKnockout: 0.2, status: 0.1, stun: 0.2, guard: 0.5 };
const HEALS_BELOW = 0.55;

export function bestOf<Option>(
  options: readonly Option[],
  worthOf: (option: Option) => number,
): Option | undefined {
  if (options.length < 2) return options[0];
  const worths = options.map(worthOf);
  return options[worths.indexOf(Math.max(...worths))];
}

export const turnsTaken = (move: Move): number => (move.windUp ? 2 : 1);

/** What losing this percent of its health costs a fighter. */
const costOfHarm = (fighter: Fighter, percent: number): number =>
  percent / 100 + (healthShare(fighter) <= percent / 100 ? WORTH.knockout : 0);

function worthOfGuard(state: BattleState, fighter: Fighter): number {
  const blow = fieldOf(state.teams[otherSide(fighter.side)]).some((foe) => foe.windUp) ? WORTH.guard : 0;
  const isMarked = state.sky?.marked?.includes(fighter.id);
  return blow + (isMarked ? costOfHarm(fighter, WEATHER_EFFECTS.lightningHarm) : 0);
}

function costOfHeat(state: BattleState, user: Fighter, move: Move): number {
  const { id } = user.moves.find((known) => known.move === move) ?? STRIKE;
  return overheats(state, user, id, move.cooldown ?? 0) ? costOfHarm(user, WEATHER_EFFECTS.overheatHarm) : 0;
}

function worthOfEffect(state: BattleState, effect: Effect, target: Fighter): number {
  switch (effect.type) {
    case "status":
      if (target.statuses.some(({ name }) => name === effect.status)) return 0;
      return effect.status !== "stun" ? WORTH.status : target.windUp ? WORTH.guard : WORTH.stun;
    case "interrupt":
      return target.windUp ? WORTH.guard : 0;
    case "guard":
      return worthOfGuard(state, target);
    case "heal":
      return healthShare(target) < HEALS_BELOW ? effect.percent / 100 : 0;
    default:
      return 0;
  }
}

function worthOfMove(state: BattleState, user: Fighter, move: Move, aim: number): number {
  let worth = 0;
  for (const { target, damage } of forecast(state, user, move, aim)) {
    const { health, maxHealth } = target.combatant;
    worth += Math.min(damage, health) / maxHealth;
    if (damage >= health) worth += WORTH.knockout + (move.priority ?? 0) * WORTH.firstKnockout;
  }
  for (const effect of move.effects ?? [])
    for (const target of targetsOf(state, user, move, aim)) worth += worthOfEffect(state, effect, target);
  return (worth - costOfHeat(state, user, move)) / turnsTaken(move);
}

/** The best that a fighter could do to the foes in the field, by some measure. */
export const bestUse = (state: BattleState, user: Fighter, measure = worthOfMove): number =>
  Math.max(
    0,
    ...readyMoves(state, user).flatMap(({ move }) =>
      aimsOf(state, user, move).map((aim) => measure(state, user, move, aim)),
    ),
  );

/** Picks what `measure` rates highest. It switches only to fill an empty slot, and never flees. */
export const chooseGreedily = (state: BattleState, side: Side, measure: typeof worthOfMove): Choice[] =>
  chooseBy(state, side, (options, slot) => {
    const team = state.teams[side];
    const user = fighterIn(team, slot);
    return bestOf(options, (option) => {
      if (user)
        return option.type === "move" ? measure(state, user, moveOf(user, option.move), option.target) : -1;
      const member = option.type === "switch" ? team.party[option.member] : undefined;
      return member ? bestUse(state, member, measure) : -1;
    });
  });

/**
 * Looks at this turn alone: hits where it hurts, finishes what it can, guards against a wind-up or a bolt, spares
 * itself in the heat and heals when low.
 */
export const instinct = (state: BattleState, side: Side): Choice[] =>
  chooseGreedily(state, side, worthOfMove);
