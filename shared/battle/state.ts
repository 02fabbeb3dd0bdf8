import type { ChanceSource } from "../combat/damage.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/rules.ts";
import type { BattleEvent, Outcome } from "./events.ts";
import { canFight, cloneFighter, type Fighter, type Side } from "./fighter.ts";

export const MAX_PARTY_SIZE = 6;
export const MAX_SLOTS = 3;

/** What a side wants of one of its slots. `target` is a slot too, so a move hits whoever has just switched in. */
export type SlotChoice =
  | { slot: number; type: "move"; move: string; target: number }
  /** `member` counts in the party, from 0. */
  | { slot: number; type: "switch"; member: number }
  | { slot: number; type: "flee" };

export interface BattleTeam {
  party: Fighter[];
  /** The member that stands in each. */
  slots: (number | undefined)[];
  /** Secret until the other side has chosen too. */
  choices: readonly SlotChoice[] | undefined;
}

export interface BattleRules {
  /** Only the player's side ever can. */
  canFlee: boolean;
  suddenDeathTurn: number;
  raceBonus: boolean;
}

/** The weather over a battle. All of it is public. It is replaced and never changed, so copies are cheap. */
export interface BattleSky extends Sky {
  /** How many more turns this weather lasts. Without it, the weather never changes. */
  turnsLeft?: number;
  /** What comes after its last turn, once that is announced. */
  next?: WeatherKind;
  /** The fighters on whom lightning falls at the end of this turn. */
  marked?: readonly number[];
  /** The sides that have used their weather machine. */
  called?: readonly Side[];
}

export interface RandomSource extends ChanceSource {
  below(count: number): number;
}

export interface BattleState {
  readonly rules: Readonly<BattleRules>;
  readonly dice: RandomSource;
  readonly teams: readonly [BattleTeam, BattleTeam];
  readonly log: BattleEvent[];
  /** The turn being chosen or played, from 1. */
  turn: number;
  /** While `replacing`, the sides fill their empty slots, and nobody acts. */
  phase: "replacing" | "acting" | "over";
  outcome: Outcome | undefined;
  sky: Readonly<BattleSky> | undefined;
}

export function fighterInSlot({ party, slots }: BattleTeam, slot: number): Fighter | undefined {
  const member = slots[slot];
  return member === undefined ? undefined : party[member];
}

export const activeFighters = (team: BattleTeam): Fighter[] =>
  team.slots.map((_, slot) => fighterInSlot(team, slot)).filter((fighter) => fighter !== undefined);

export const allActiveFighters = ({ teams }: BattleState): Fighter[] => [
  ...activeFighters(teams[0]),
  ...activeFighters(teams[1]),
];

/** The members that could come in. */
export const benchedMembers = ({ party, slots }: BattleTeam): number[] =>
  party
    .map((fighter, member) => (canFight(fighter) && !slots.includes(member) ? member : -1))
    .filter((member) => member >= 0);

export const fighterId = (side: Side, member: number): number => side * MAX_PARTY_SIZE + member;

export const slotOf = ({ teams }: BattleState, { id, side }: Fighter): number =>
  teams[side].slots.indexOf(id % MAX_PARTY_SIZE);

export const isSuddenDeath = ({ turn, rules }: BattleState): boolean => turn >= rules.suddenDeathTurn;

const cloneTeam = ({ party, slots, choices }: BattleTeam): BattleTeam => ({
  party: party.map(cloneFighter),
  slots: [...slots],
  choices,
});

/** A copy to simulate on, with its own random source and log. */
export const cloneBattle = (state: BattleState, dice: RandomSource): BattleState => ({
  ...state,
  dice,
  teams: [cloneTeam(state.teams[0]), cloneTeam(state.teams[1])],
  log: [],
});
