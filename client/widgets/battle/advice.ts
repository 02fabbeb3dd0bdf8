import { targetsOf } from "../../../shared/battle/blows.ts";
import { moveOf, optionsFor, readyMoves } from "../../../shared/battle/choices.ts";
import { isAble, otherSide, speedOf, type Fighter, type KnownMove } from "../../../shared/battle/fighter.ts";
import { forecast, type Forecast } from "../../../shared/battle/forecast.ts";
import { overheats } from "../../../shared/battle/sky.ts";
import {
  everyoneInField,
  fieldOf,
  slotOf,
  type BattleState,
  type Choice,
} from "../../../shared/battle/state.ts";
import { effectivenessOf } from "../../../shared/content/bestiary/affinities.ts";
import type { Move } from "../../../shared/content/bestiary/types.ts";

export type MoveChoice = Extract<Choice, { type: "move" }>;

export interface MoveOption extends KnownMove {
  /** Turns until it can be used again. */
  rest: number;
  /** Using it again in this heat would hurt. */
  overheats: boolean;
  /** Each way to aim it, with what it would do. None while it rests. */
  aims: { choice: MoveChoice; forecasts: Forecast[] }[];
}

/** A button promises no bonus that hangs on what the foe will choose. Its tags still name it. */
const surePartOf = (move: Move): Move =>
  move.bonus?.when === "user-struck" ? { ...move, bonus: undefined } : move;

/** A fighter's moves, resting ones too, and Strike if none is ready. */
export function moveOptions(state: BattleState, user: Fighter): MoveOption[] {
  const legal = optionsFor(state, user.side, slotOf(state, user)).filter((each) => each.type === "move");
  const spare = readyMoves(state, user).filter(({ id }) => !user.moves.some((known) => known.id === id));
  return [...user.moves, ...spare].map(({ id, move }) => ({
    id,
    move,
    rest: Math.max(0, (user.used[id] ?? 0) - state.turn),
    overheats: overheats(state, user, id, move.cooldown ?? 0),
    aims: legal
      .filter((choice) => choice.move === id)
      .map((choice) => ({ choice, forecasts: forecast(state, user, surePartOf(move), choice.target) })),
  }));
}

export const knocksOut = ({ target, damage }: Forecast): boolean => damage >= target.combatant.health;

export function isAboutToStrike(state: BattleState, foe: Fighter, fighter: Fighter): boolean {
  const { windUp } = foe;
  return !!windUp && targetsOf(state, foe, moveOf(foe, windUp.move), windUp.target).includes(fighter);
}

export interface Matchup {
  /** The foes that one of its blows is strong against. */
  beats: Fighter[];
  /** Those whose affinity is strong against it. */
  fears: Fighter[];
}

/** Against the foes in the field or, while that is empty, any who could come. */
export function matchupOf(state: BattleState, fighter: Fighter): Matchup {
  const team = state.teams[otherSide(fighter.side)];
  const foes = fieldOf(team).length > 0 ? fieldOf(team) : team.party.filter(isAble);
  const blows = fighter.moves.filter(({ move }) => move.power);
  return {
    beats: foes.filter((foe) =>
      blows.some(({ move }) => effectivenessOf(move.affinity, foe.affinity) === "strong"),
    ),
    fears: foes.filter((foe) => effectivenessOf(foe.affinity, fighter.affinity) === "strong"),
  };
}

/** Each fielded fighter's likely place in the turn, from 1, by id. Those of equal speed share one. */
export function turnOrder(state: BattleState): Map<number, number> {
  const field = everyoneInField(state);
  const placeOf = (fighter: Fighter) => 1 + field.filter((other) => speedOf(other) > speedOf(fighter)).length;
  return new Map(field.map((fighter) => [fighter.id, placeOf(fighter)]));
}
