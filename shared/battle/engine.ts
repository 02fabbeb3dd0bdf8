import { wholeNumber } from "../combat/checks.ts";
import { Random } from "../math/random.ts";
import { legalChoices, slotsToChoose } from "./choices.ts";
import type { BattleEvent } from "./events.ts";
import { sendIn } from "./field.ts";
import { isAble, NO_STAGES, SIDES, type Entrant, type Fighter, type Side } from "./fighter.ts";
import {
  benchOf,
  fighterId,
  MAX_PARTY,
  MAX_SLOTS,
  type BattleSky,
  type BattleState,
  type Choice,
  type Rules,
  type Team,
} from "./state.ts";
import { makeSwitches, playTurn } from "./turn.ts";

/** Sudden death leaves a battle about twice the turns that it needs. */
const TURNS_ALLOWED = { base: 12, perFighter: 4 };

export interface TeamSetup {
  party: readonly Entrant[];
  slots: number;
}

export interface BattleSetup extends Partial<Rules> {
  seed: number;
  /** The player's first. The format is nothing but their numbers of slots. */
  teams: readonly [TeamSetup, TeamSetup];
  /** Each side picks who starts, in secret. Otherwise it is the first able members. */
  chooseLeads?: boolean;
  /** Without one, the weather plays no part. */
  sky?: BattleSky;
}

export type ChoiceRefusal = "battle-over" | "not-asked" | "illegal-choice";

export function enlist(entrant: Entrant, side: Side, member: number): Fighter {
  const { combatant, species, affinity, biome, speed, nature, moves } = entrant;
  return {
    id: fighterId(side, member),
    side,
    combatant,
    species,
    affinity,
    biome,
    speed,
    nature,
    moves,
    stages: NO_STAGES,
    statuses: [],
    stunned: false,
    windUp: undefined,
    used: {},
    hasFought: false,
    guarding: false,
    struck: false,
    acted: false,
  };
}

function createTeam({ party, slots }: TeamSetup, side: Side): Team {
  wholeNumber("the size of a party", party.length, 1, MAX_PARTY);
  wholeNumber("slots", slots, 1, MAX_SLOTS);
  const fighters = party.map((entrant, member) => enlist(entrant, side, member));
  if (!fighters.some(isAble))
    throw new RangeError(`The ${side === 0 ? "first" : "second"} side has nobody with any health left`);
  return { party: fighters, slots: Array.from({ length: slots }, () => undefined), choices: undefined };
}

/** Throws if the battle cannot start. The entrants' combatants are fought with, not copied. */
export function createBattle({ seed, teams, chooseLeads, sky, ...rules }: BattleSetup): BattleState {
  const combatants = teams.flatMap(({ party }) => party.map(({ combatant }) => combatant));
  if (new Set(combatants).size < combatants.length)
    throw new RangeError("A combatant can enter a battle only once");
  const state: BattleState = {
    rules: {
      canFlee: rules.canFlee ?? false,
      raceBonus: rules.raceBonus ?? true,
      suddenDeathTurn:
        rules.suddenDeathTurn ?? TURNS_ALLOWED.base + TURNS_ALLOWED.perFighter * combatants.length,
    },
    dice: new Random(seed),
    teams: [createTeam(teams[0], 0), createTeam(teams[1], 1)],
    log: [],
    turn: 1,
    phase: "replacing",
    outcome: undefined,
    sky,
  };
  for (const combatant of combatants) combatant.standDown();
  if (sky) {
    const { climate, season, hour, weather } = sky;
    state.log.push({ type: "sky", sky: { climate, season, hour, weather } });
  }
  if (chooseLeads) return state;

  for (const side of SIDES) {
    const leads = benchOf(state.teams[side]).slice(0, teams[side].slots);
    leads.forEach((member, slot) => sendIn(state, side, slot, member));
  }
  state.phase = "acting";
  return state;
}

/** Whether the battle is waiting for this side. Until it is over, it always waits for at least one. */
export const isAsked = (state: BattleState, side: Side): boolean =>
  state.teams[side].choices === undefined && slotsToChoose(state, side).length > 0;

const isWaiting = (state: BattleState): boolean => isAsked(state, 0) || isAsked(state, 1);

/** Takes choices that are known to be legal, and plays on for as long as nobody has to be asked. */
export function commit(state: BattleState, side: Side, choices: readonly Choice[]): void {
  state.teams[side].choices = choices;
  while (state.phase !== "over" && !isWaiting(state)) {
    if (state.phase === "acting") playTurn(state);
    else makeSwitches(state);
    for (const team of state.teams) team.choices = undefined;
    if (state.outcome) return;
    state.phase = "replacing";
    if (!isWaiting(state)) state.phase = "acting";
  }
}

/** Choices in, events out: none until both sides have chosen. It returns the choices as it took them. A refusal changes nothing. */
export function choose(
  state: BattleState,
  side: Side,
  asked: unknown,
): { choices: Choice[]; events: BattleEvent[] } | { refusal: ChoiceRefusal } {
  if (state.phase === "over") return { refusal: "battle-over" };
  if (!isAsked(state, side)) return { refusal: "not-asked" };
  const choices = legalChoices(state, side, asked);
  if (!choices) return { refusal: "illegal-choice" };
  const logged = state.log.length;
  commit(state, side, choices);
  return { choices, events: state.log.slice(logged) };
}
