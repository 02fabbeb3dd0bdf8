import type { Luck } from "../combat/damage.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/table.ts";
import type { BattleEvent, Outcome } from "./events.ts";
import { copyOfFighter, isAble, type Fighter, type Side } from "./fighter.ts";

export const MAX_PARTY = 6;
export const MAX_SLOTS = 3;

/** What a side wants of one of its slots. `target` is a slot too, so a blow falls on whoever has just come in. */
export type Choice =
  | { slot: number; type: "move"; move: string; target: number }
  /** `member` counts in the party, from 0. */
  | { slot: number; type: "switch"; member: number }
  | { slot: number; type: "flee" };

export interface Team {
  party: Fighter[];
  /** The member that stands in each. */
  slots: (number | undefined)[];
  /** Secret until the other side has chosen too. */
  choices: readonly Choice[] | undefined;
}

export interface Rules {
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

export interface Dice extends Luck {
  below(count: number): number;
}

export interface BattleState {
  readonly rules: Readonly<Rules>;
  readonly dice: Dice;
  readonly teams: readonly [Team, Team];
  readonly log: BattleEvent[];
  /** The turn being chosen or played, from 1. */
  turn: number;
  /** While `replacing`, the sides fill their empty slots, and nobody acts. */
  phase: "replacing" | "acting" | "over";
  outcome: Outcome | undefined;
  sky: Readonly<BattleSky> | undefined;
}

export function fighterIn({ party, slots }: Team, slot: number): Fighter | undefined {
  const member = slots[slot];
  return member === undefined ? undefined : party[member];
}

export const fieldOf = (team: Team): Fighter[] =>
  team.slots.map((_, slot) => fighterIn(team, slot)).filter((fighter) => fighter !== undefined);

export const everyoneInField = ({ teams }: BattleState): Fighter[] => [
  ...fieldOf(teams[0]),
  ...fieldOf(teams[1]),
];

/** The members that could come in. */
export const benchOf = ({ party, slots }: Team): number[] =>
  party
    .map((fighter, member) => (isAble(fighter) && !slots.includes(member) ? member : -1))
    .filter((member) => member >= 0);

export const fighterId = (side: Side, member: number): number => side * MAX_PARTY + member;

export const slotOf = ({ teams }: BattleState, { id, side }: Fighter): number =>
  teams[side].slots.indexOf(id % MAX_PARTY);

export const isSuddenDeath = ({ turn, rules }: BattleState): boolean => turn >= rules.suddenDeathTurn;

const copyOfTeam = ({ party, slots, choices }: Team): Team => ({
  party: party.map(copyOfFighter),
  slots: [...slots],
  choices,
});

/** A battle to try things out on, with dice and a log of its own. */
export const copyOfBattle = (state: BattleState, dice: Dice): BattleState => ({
  ...state,
  dice,
  teams: [copyOfTeam(state.teams[0]), copyOfTeam(state.teams[1])],
  log: [],
});
