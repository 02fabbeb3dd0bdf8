import { requireEntry } from "../combat/checks.ts";
import { Enemy } from "../combat/enemy.ts";
import { Hero } from "../combat/hero.ts";
import type { Bestiary } from "../content/bestiary/types.ts";
import type { Race } from "../content/looks.ts";
import { createFighter } from "./engine.ts";
import type { Fighter, FighterCondition, Side } from "./fighter.ts";
import { createFighterSetup, defaultMoves, MAX_MOVES } from "./party-entry.ts";
import type { BattleState, BattleTeam, RandomSource } from "./state.ts";

export interface FighterView extends FighterCondition {
  species: string;
  nickname: string;
  level: number;
  race: Race | undefined;
  health: number;
  maxHealth: number;
  flying: boolean;
  attacksMade: number;
  /** Of the other side: only the moves that it has used, and its nature once it has used any. */
  moves: string[];
  nature: string | undefined;
}

export interface TeamView {
  party: FighterView[];
  slots: BattleTeam["slots"];
}

/** All that one side may know, as plain data. It is the same whatever the other side has chosen. */
export interface BattleView extends Pick<BattleState, "rules" | "turn" | "phase" | "outcome" | "sky"> {
  /** Undefined for a spectator, who knows only what both sides do. */
  side: Side | undefined;
  teams: [TeamView, TeamView];
}

const conditionOf = ({
  stages,
  statuses,
  stunned,
  windUp,
  used,
  hasFought,
}: FighterCondition): FighterCondition => ({
  stages,
  statuses,
  stunned,
  windUp,
  used,
  hasFought,
});

function fighterView(fighter: Fighter, isOwn: boolean): FighterView {
  const { combatant, species, moves, used, nature } = fighter;
  const shown = Object.keys(used);
  return {
    species,
    nickname: combatant.name,
    level: combatant.lvl,
    race: combatant instanceof Hero ? combatant.race : undefined,
    health: combatant.health,
    maxHealth: combatant.maxHealth,
    flying: combatant.flying,
    attacksMade: combatant instanceof Enemy ? combatant.attacksMade : 0,
    moves: isOwn ? moves.map(({ id }) => id) : shown,
    nature: isOwn || shown.length > 0 ? nature?.id : undefined,
    ...conditionOf(fighter),
  };
}

/** The only place that decides what is private and what is public. */
export function battleViewFor(
  { rules, turn, phase, outcome, sky, teams }: BattleState,
  side: Side | undefined,
): BattleView {
  const teamView = (of: Side): TeamView => ({
    party: teams[of].party.map((fighter) => fighterView(fighter, of === side)),
    slots: [...teams[of].slots],
  });
  return { side, rules, turn, phase, outcome, sky, teams: [teamView(0), teamView(1)] };
}

/** A battle that fits a view, for working out what a choice would do. Unseen moves are taken to be the usual ones. */
export function battleFromView(view: BattleView, dice: RandomSource, bestiary: Bestiary): BattleState {
  function fighterFromView(seen: FighterView, side: Side, member: number): Fighter {
    const { species, level, nickname, race, nature, health } = seen;
    const usual =
      side === view.side ? [] : defaultMoves(requireEntry("species", species, bestiary.species), level);
    const moves = [...new Set([...seen.moves, ...usual])].slice(0, MAX_MOVES);
    const fighter = createFighter(
      createFighterSetup({ species, level, nickname, race, nature, health, moves }, bestiary),
      side,
      member,
    );
    fighter.combatant.flying = seen.flying;
    if (fighter.combatant instanceof Enemy) fighter.combatant.attacksMade = seen.attacksMade;
    return Object.assign(fighter, conditionOf(seen));
  }
  const teamFromView = (side: Side): BattleTeam => ({
    party: view.teams[side].party.map((seen, member) => fighterFromView(seen, side, member)),
    // JSON turns an empty slot into null.
    slots: view.teams[side].slots.map((member) => member ?? undefined),
    choices: undefined,
  });
  const { rules, turn, phase, outcome, sky } = view;
  return { rules, turn, phase, outcome, sky, dice, teams: [teamFromView(0), teamFromView(1)], log: [] };
}
