import { fighterMove, legalOptionsForSlot, readyMoves } from "../../../shared/battle/choices.ts";
import { previewDamage, type DamagePreview } from "../../../shared/battle/damage-preview.ts";
import {
  canFight,
  effectiveSpeed,
  otherSide,
  type Fighter,
  type KnownMove,
} from "../../../shared/battle/fighter.ts";
import { moveTargets } from "../../../shared/battle/hits.ts";
import {
  activeFighters,
  allActiveFighters,
  slotOf,
  type BattleState,
  type SlotChoice,
} from "../../../shared/battle/state.ts";
import { moveOverheats } from "../../../shared/battle/weather.ts";
import { effectivenessOf } from "../../../shared/content/bestiary/affinities.ts";
import type { Move } from "../../../shared/content/bestiary/types.ts";

export type MoveChoice = Extract<SlotChoice, { type: "move" }>;

export interface MoveOption extends KnownMove {
  /** Turns of cooldown left. */
  cooldownLeft: number;
  /** Using it again in this heat would hurt. */
  overheats: boolean;
  /** Each possible target, with the forecast. Empty during the cooldown. */
  aims: { choice: MoveChoice; forecasts: DamagePreview[] }[];
}

/** The forecast leaves out a bonus that depends on the foe's choice. The move's tags still name it. */
const withoutUncertainBonus = (move: Move): Move =>
  move.bonus?.when === "user-struck" ? { ...move, bonus: undefined } : move;

/** A fighter's moves, including those on cooldown, and Strike if none is ready. */
export function moveOptions(state: BattleState, user: Fighter): MoveOption[] {
  const legal = legalOptionsForSlot(state, user.side, slotOf(state, user)).filter(
    (each) => each.type === "move",
  );
  const fallback = readyMoves(state, user).filter(({ id }) => !user.moves.some((known) => known.id === id));
  return [...user.moves, ...fallback].map(({ id, move }) => ({
    id,
    move,
    cooldownLeft: Math.max(0, (user.used[id] ?? 0) - state.turn),
    overheats: moveOverheats(state, user, id, move.cooldown ?? 0),
    aims: legal
      .filter((choice) => choice.move === id)
      .map((choice) => ({
        choice,
        forecasts: previewDamage(state, user, withoutUncertainBonus(move), choice.target),
      })),
  }));
}

export const knocksOut = ({ target, damage }: DamagePreview): boolean => damage >= target.combatant.health;

export function isAboutToStrike(state: BattleState, foe: Fighter, fighter: Fighter): boolean {
  const { windUp } = foe;
  return !!windUp && moveTargets(state, foe, fighterMove(foe, windUp.move), windUp.target).includes(fighter);
}

export interface Matchup {
  /** The foes that one of its attacks is strong against. */
  beats: Fighter[];
  /** Those whose affinity is strong against it. */
  fears: Fighter[];
}

/** Against the foes in the field or, while that is empty, any who could come. */
export function matchupOf(state: BattleState, fighter: Fighter): Matchup {
  const team = state.teams[otherSide(fighter.side)];
  const foes = activeFighters(team).length > 0 ? activeFighters(team) : team.party.filter(canFight);
  const blows = fighter.moves.filter(({ move }) => move.power);
  return {
    beats: foes.filter((foe) =>
      blows.some(({ move }) => effectivenessOf(move.affinity, foe.affinity) === "strong"),
    ),
    fears: foes.filter((foe) => effectivenessOf(foe.affinity, fighter.affinity) === "strong"),
  };
}

/** Each fielded fighter's likely place in the turn, from 1, by id. Those of equal speed share one. */
export function likelyTurnOrder(state: BattleState): Map<number, number> {
  const field = allActiveFighters(state);
  const placeOf = (fighter: Fighter) =>
    1 + field.filter((other) => effectiveSpeed(other) > effectiveSpeed(fighter)).length;
  return new Map(field.map((fighter) => [fighter.id, placeOf(fighter)]));
}
