import { STATUSES } from "../content/bestiary/statuses.ts";
import { useMove } from "./action.ts";
import { moveOf } from "./choices.ts";
import { harm } from "./effects.ts";
import type { Outcome } from "./events.ts";
import { clearFallen, sendIn } from "./field.ts";
import { isAble, SIDES, speedOf, type Fighter } from "./fighter.ts";
import { stepSky, strikeMarked } from "./sky.ts";
import { everyoneInField, fighterIn, isSuddenDeath, type BattleState } from "./state.ts";

/** Sudden death takes this much of everyone's health on its first turn, twice as much on its second, and so on. */
export const SUDDEN_DEATH_PERCENT = 10;

interface Action {
  fighter: Fighter;
  /** Undefined for a fighter that starts the turn stunned. */
  plan: { move: string; target: number } | undefined;
  /** It only finishes a wind-up, and is lost if that is broken. */
  isRelease: boolean;
  priority: number;
  speed: number;
  toss: number;
}

export function makeSwitches(state: BattleState): void {
  for (const side of SIDES) {
    for (const choice of state.teams[side].choices ?? [])
      if (choice.type === "switch") sendIn(state, side, choice.slot, choice.member);
  }
}

/** By priority, then speed, then a toss. The order holds for the whole turn. */
function actionsInOrder(state: BattleState): Action[] {
  const actions: Action[] = [];
  for (const team of state.teams) {
    team.slots.forEach((_, slot) => {
      const fighter = fighterIn(team, slot);
      if (!fighter || fighter.acted) return;
      const chosen = team.choices?.find((choice) => choice.slot === slot);
      const plan = chosen?.type === "move" ? chosen : fighter.windUp;
      const priority = (plan && moveOf(fighter, plan.move).priority) ?? 0;
      const toss = state.dice.below(1_000_000);
      actions.push({ fighter, plan, isRelease: !!fighter.windUp, priority, speed: speedOf(fighter), toss });
    });
  }
  return actions.sort((a, b) => b.priority - a.priority || b.speed - a.speed || b.toss - a.toss);
}

function act(state: BattleState, { fighter, plan, isRelease }: Action): void {
  if (fighter.stunned) {
    fighter.stunned = false;
    state.log.push({ type: "stunned", fighter: fighter.id });
  } else if (plan && (fighter.windUp || !isRelease)) {
    useMove(state, fighter, plan.move, plan.target);
  }
  fighter.acted = true;
}

function wearDown(state: BattleState, fighter: Fighter): void {
  const { maxHealth } = fighter.combatant;
  for (const { name, turns } of fighter.statuses) {
    const share = STATUSES[name].harm;
    if (share && isAble(fighter)) harm(state, fighter, name, maxHealth, share);
    if (turns === 1 && isAble(fighter))
      state.log.push({ type: "recovered", fighter: fighter.id, status: name });
  }
  fighter.statuses = fighter.statuses
    .filter(({ turns }) => turns > 1)
    .map(({ name, turns }) => ({ name, turns: turns - 1 }));
  fighter.guarding = fighter.struck = fighter.acted = false;

  if (!isSuddenDeath(state) || !isAble(fighter)) return;
  const turnsOfIt = state.turn - state.rules.suddenDeathTurn + 1;
  harm(state, fighter, "suddenDeath", maxHealth, turnsOfIt * SUDDEN_DEATH_PERCENT);
}

function end(state: BattleState, outcome: Outcome): void {
  for (const fighter of everyoneInField(state)) fighter.combatant.standDown();
  state.phase = "over";
  state.outcome = outcome;
  state.log.push({ type: "end", outcome });
}

/** Clears away the fallen, and ends the battle if a side has nobody left. Says whether it did. */
function settle(state: BattleState): boolean {
  const fallen = everyoneInField(state).filter((fighter) => !isAble(fighter));
  if (fallen.length === 0) return false;
  clearFallen(state);
  const [winner, other] = SIDES.filter((side) => state.teams[side].party.some(isAble));
  if (other !== undefined) return false;

  const loser = fallen.findLast(({ side }) => side !== winner);
  for (const fighter of winner === undefined ? [] : state.teams[winner].party) {
    if (!loser || !fighter.hasFought || !isAble(fighter)) continue;
    fighter.combatant.winOver(loser.combatant);
    const { health, lvl, xp } = fighter.combatant;
    state.log.push({ type: "spoils", fighter: fighter.id, health, lvl, xp });
  }
  end(state, winner === undefined ? "DRAW" : winner === 0 ? "PLAYER_WON" : "PLAYER_LOST");
  return true;
}

/** Flight comes first, then switches, then moves, then whatever wears a fighter down, then the weather's change. */
export function playTurn(state: BattleState): void {
  state.log.push({ type: "turn", turn: state.turn });
  if (state.teams[0].choices?.some(({ type }) => type === "flee")) return end(state, "FLED");
  if (state.turn === state.rules.suddenDeathTurn) state.log.push({ type: "suddenDeath" });

  makeSwitches(state);
  for (const action of actionsInOrder(state)) {
    if (isAble(action.fighter)) act(state, action);
    if (settle(state)) return;
  }
  strikeMarked(state);
  for (const fighter of everyoneInField(state)) wearDown(state, fighter);
  if (settle(state)) return;
  stepSky(state);
  state.turn++;
}
