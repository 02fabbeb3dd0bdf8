import { requireInteger } from "../combat/checks.ts";
import { Random } from "../math/random.ts";
import { slotsToChoose, validateChoices } from "./choices.ts";
import type { BattleEvent } from "./events.ts";
import { switchIn } from "./field.ts";
import {
  canFight,
  NEUTRAL_STAT_STAGES,
  SIDES,
  type Fighter,
  type FighterSetup,
  type Side,
} from "./fighter.ts";
import {
  benchedMembers,
  fighterId,
  MAX_PARTY_SIZE,
  MAX_SLOTS,
  type BattleRules,
  type BattleSky,
  type BattleState,
  type BattleTeam,
  type SlotChoice,
} from "./state.ts";
import { applySwitches, playTurn } from "./turn.ts";

/** Sudden death leaves a battle about twice the turns that it needs. */
const TURNS_ALLOWED = { base: 12, perFighter: 4 };

export interface TeamSetup {
  party: readonly FighterSetup[];
  slots: number;
}

export interface BattleSetup extends Partial<BattleRules> {
  seed: number;
  /** The player's first. The format is nothing but their numbers of slots. */
  teams: readonly [TeamSetup, TeamSetup];
  /** Each side picks who starts, in secret. Otherwise it is the first able members. */
  chooseLeads?: boolean;
  /** Without one, the weather plays no part. */
  sky?: BattleSky;
}

export type ChoiceRefusal = "battle-over" | "not-asked" | "illegal-choice";

export function createFighter(setup: FighterSetup, side: Side, member: number): Fighter {
  const { combatant, species, affinity, biome, speed, nature, moves } = setup;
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
    stages: NEUTRAL_STAT_STAGES,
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

function createTeam({ party, slots }: TeamSetup, side: Side): BattleTeam {
  requireInteger("the size of a party", party.length, 1, MAX_PARTY_SIZE);
  requireInteger("slots", slots, 1, MAX_SLOTS);
  const fighters = party.map((setup, member) => createFighter(setup, side, member));
  if (!fighters.some(canFight))
    throw new RangeError(`The ${side === 0 ? "first" : "second"} side has nobody with any health left`);
  return { party: fighters, slots: Array.from({ length: slots }, () => undefined), choices: undefined };
}

/** Throws if the battle cannot start. The combatants are changed in place, not copied. */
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
    const leads = benchedMembers(state.teams[side]).slice(0, teams[side].slots);
    leads.forEach((member, slot) => switchIn(state, side, slot, member));
  }
  state.phase = "acting";
  return state;
}

/** Whether the battle is waiting for this side. Until it is over, it always waits for at least one. */
export const isWaitingForSide = (state: BattleState, side: Side): boolean =>
  state.teams[side].choices === undefined && slotsToChoose(state, side).length > 0;

const isWaiting = (state: BattleState): boolean => isWaitingForSide(state, 0) || isWaitingForSide(state, 1);

/** Takes choices that are known to be legal, and plays on for as long as nobody has to be asked. */
export function commitChoices(state: BattleState, side: Side, choices: readonly SlotChoice[]): void {
  state.teams[side].choices = choices;
  while (state.phase !== "over" && !isWaiting(state)) {
    if (state.phase === "acting") playTurn(state);
    else applySwitches(state);
    for (const team of state.teams) team.choices = undefined;
    if (state.outcome) return;
    state.phase = "replacing";
    if (!isWaiting(state)) state.phase = "acting";
  }
}

/** Choices in, events out: none until both sides have chosen. It returns the choices as it took them. A refusal changes nothing. */
export function submitChoices(
  state: BattleState,
  side: Side,
  asked: unknown,
): { choices: SlotChoice[]; events: BattleEvent[] } | { refusal: ChoiceRefusal } {
  if (state.phase === "over") return { refusal: "battle-over" };
  if (!isWaitingForSide(state, side)) return { refusal: "not-asked" };
  const choices = validateChoices(state, side, asked);
  if (!choices) return { refusal: "illegal-choice" };
  const logged = state.log.length;
  commitChoices(state, side, choices);
  return { choices, events: state.log.slice(logged) };
}
