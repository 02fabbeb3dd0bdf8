import type { AiLevel } from "../battle/ai/index.ts";
import { isWaitingForSide } from "../battle/engine.ts";
import { SIDES, type Side } from "../battle/fighter.ts";
import { fighterId, type SlotChoice } from "../battle/state.ts";
import { battleViewFor, type BattleView, type FighterView } from "../battle/view.ts";
import { isHeroClass, type HeroLook } from "../content/looks.ts";
import type { BattleLineup } from "../view/battle-frame.ts";
import type { DuelKind } from "./policy.ts";
import { isRated, type ChoiceTimeout, type Duel, type DuelEnding } from "./state.ts";
import { usableMachineLevel } from "./weather-machine.ts";

export interface DuellistSnapshot {
  seat: number;
  name: string;
  look: HeroLook;
  rating?: number;
  bot?: AiLevel;
  /** For the battle at the table, and for a rematch after it. */
  ready: boolean;
  /** The battle is waiting for their choice. */
  choosing: boolean;
  /** Automatic choices in a row. */
  missed: number;
  /** The level of their weather machine, while it can still be used in this battle. Otherwise 0. */
  machine: number;
  /** On the room's clock. */
  awaySince?: number;
  gone: boolean;
}

/** All that is public about a duel, but for its battle. It is the same whatever has been chosen in secret. */
export interface DuelSnapshot extends Pick<Duel, "format" | "teams" | "stage" | "round" | "step"> {
  kind: DuelKind;
  rated: boolean;
  /** On the room's clock. There is none against a bot. */
  deadline?: number;
  /** By side. Null for an empty seat. */
  players: [DuellistSnapshot | null, DuellistSnapshot | null];
  /** The choices of this battle that were made automatically. */
  timeouts: readonly ChoiceTimeout[];
  ending?: DuelEnding;
}

/** What only one player may know. */
export interface PrivateDuelView {
  round: number;
  party: Pick<FighterView, "moves" | "nature">[];
  /** The choice that they have made, and which question it answers. */
  pending?: { step: number; choices: readonly SlotChoice[] };
}

export function snapshotOfDuel(duel: Duel): DuelSnapshot {
  const { policy, format, teams, stage, round, step, deadline, ending, currentRound } = duel;
  function duellist(side: Side): DuellistSnapshot | null {
    const player = duel.players[side];
    if (!player) return null;
    const { seat, name, bot, ready, missed, awaySince, gone } = player;
    const { look, rating } = currentRound?.fighters[side] ?? player;
    const choosing =
      stage === "battle" && currentRound !== undefined && isWaitingForSide(currentRound.battle, side);
    return {
      seat,
      name,
      look,
      rating,
      bot,
      ready,
      choosing,
      missed,
      machine: usableMachineLevel(duel, side),
      awaySince,
      gone,
    };
  }
  return {
    kind: policy.kind,
    format,
    teams,
    stage,
    round,
    step,
    rated: isRated(duel),
    deadline,
    players: [duellist(0), duellist(1)],
    timeouts: [...(currentRound?.timeouts ?? [])],
    ending,
  };
}

export function privateDuelView(
  { currentRound, round, step }: Duel,
  side: Side,
): PrivateDuelView | undefined {
  if (!currentRound) return undefined;
  const { choices } = currentRound.battle.teams[side];
  const party = battleViewFor(currentRound.battle, side).teams[side].party.map(({ moves, nature }) => ({
    moves,
    nature,
  }));
  return { round, party, pending: choices && { step, choices } };
}

/** A player's own view, from the public one and their private data. */
export function withPrivateView(view: BattleView, side: Side, hand: PrivateDuelView): BattleView {
  const teams: BattleView["teams"] = [...view.teams];
  teams[side] = {
    ...teams[side],
    party: teams[side].party.map((seen, member) => ({ ...seen, ...hand.party[member] })),
  };
  return { ...view, side, teams };
}

export const duelLineup = ({ players }: DuelSnapshot, { teams }: BattleView): BattleLineup => ({
  slots: [teams[0].slots.length, teams[1].slots.length],
  members: SIDES.flatMap((side) =>
    teams[side].party.map(({ species, level, maxHealth }, member) => ({
      id: fighterId(side, member),
      side,
      species,
      level,
      look: isHeroClass(species) ? players[side]?.look : undefined,
      maxHealth,
      health: maxHealth,
    })),
  ),
});
