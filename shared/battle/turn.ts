import { STATUSES } from "../content/bestiary/statuses.ts";
import { fighterMove } from "./choices.ts";
import { dealIndirectDamage } from "./effects.ts";
import type { Outcome } from "./events.ts";
import { removeFainted, switchIn } from "./field.ts";
import { canFight, effectiveSpeed, SIDES, type Fighter } from "./fighter.ts";
import { allActiveFighters, fighterInSlot, isSuddenDeath, type BattleState } from "./state.ts";
import { useMove } from "./use-move.ts";
import { applyLightningStrikes, stepBattleWeather } from "./weather.ts";

/** Sudden death takes this much of everyone's health on its first turn, twice as much on its second, and so on. */
export const SUDDEN_DEATH_DAMAGE_PERCENT = 10;

interface Action {
  fighter: Fighter;
  /** Undefined for a fighter that starts the turn stunned. */
  plan: { move: string; target: number } | undefined;
  /** It only finishes a wind-up, and is lost if that is broken. */
  isRelease: boolean;
  priority: number;
  speed: number;
  tieBreak: number;
}

export function applySwitches(state: BattleState): void {
  for (const side of SIDES) {
    for (const choice of state.teams[side].choices ?? [])
      if (choice.type === "switch") switchIn(state, side, choice.slot, choice.member);
  }
}

/** By priority, then speed, then a toss. The order holds for the whole turn. */
function actionsInOrder(state: BattleState): Action[] {
  const actions: Action[] = [];
  for (const team of state.teams) {
    team.slots.forEach((_, slot) => {
      const fighter = fighterInSlot(team, slot);
      if (!fighter || fighter.acted) return;
      const chosen = team.choices?.find((choice) => choice.slot === slot);
      const plan = chosen?.type === "move" ? chosen : fighter.windUp;
      const priority = (plan && fighterMove(fighter, plan.move).priority) ?? 0;
      const tieBreak = state.dice.below(1_000_000);
      actions.push({
        fighter,
        plan,
        isRelease: !!fighter.windUp,
        priority,
        speed: effectiveSpeed(fighter),
        tieBreak,
      });
    });
  }
  return actions.sort((a, b) => b.priority - a.priority || b.speed - a.speed || b.tieBreak - a.tieBreak);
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

function applyEndOfTurnEffects(state: BattleState, fighter: Fighter): void {
  const { maxHealth } = fighter.combatant;
  for (const { name, turns } of fighter.statuses) {
    const share = STATUSES[name].harm;
    if (share && canFight(fighter)) dealIndirectDamage(state, fighter, name, maxHealth, share);
    if (turns === 1 && canFight(fighter))
      state.log.push({ type: "recovered", fighter: fighter.id, status: name });
  }
  fighter.statuses = fighter.statuses
    .filter(({ turns }) => turns > 1)
    .map(({ name, turns }) => ({ name, turns: turns - 1 }));
  fighter.guarding = fighter.struck = fighter.acted = false;

  if (!isSuddenDeath(state) || !canFight(fighter)) return;
  const suddenDeathTurns = state.turn - state.rules.suddenDeathTurn + 1;
  dealIndirectDamage(
    state,
    fighter,
    "suddenDeath",
    maxHealth,
    suddenDeathTurns * SUDDEN_DEATH_DAMAGE_PERCENT,
  );
}

function end(state: BattleState, outcome: Outcome): void {
  for (const fighter of allActiveFighters(state)) fighter.combatant.standDown();
  state.phase = "over";
  state.outcome = outcome;
  state.log.push({ type: "end", outcome });
}

/** Removes fainted fighters, and ends the battle if a side has nobody left. Returns whether it ended. */
function resolveFaints(state: BattleState): boolean {
  const fallen = allActiveFighters(state).filter((fighter) => !canFight(fighter));
  if (fallen.length === 0) return false;
  removeFainted(state);
  const [winner, other] = SIDES.filter((side) => state.teams[side].party.some(canFight));
  if (other !== undefined) return false;

  const loser = fallen.findLast(({ side }) => side !== winner);
  for (const fighter of winner === undefined ? [] : state.teams[winner].party) {
    if (!loser || !fighter.hasFought || !canFight(fighter)) continue;
    fighter.combatant.winOver(loser.combatant);
    const { health, lvl, xp } = fighter.combatant;
    state.log.push({ type: "spoils", fighter: fighter.id, health, lvl, xp });
  }
  end(state, winner === undefined ? "DRAW" : winner === 0 ? "PLAYER_WON" : "PLAYER_LOST");
  return true;
}

/** Fleeing comes first, then switches, then moves, then end-of-turn damage, then the weather's change. */
export function playTurn(state: BattleState): void {
  state.log.push({ type: "turn", turn: state.turn });
  if (state.teams[0].choices?.some(({ type }) => type === "flee")) return end(state, "FLED");
  if (state.turn === state.rules.suddenDeathTurn) state.log.push({ type: "suddenDeath" });

  applySwitches(state);
  for (const action of actionsInOrder(state)) {
    if (canFight(action.fighter)) act(state, action);
    if (resolveFaints(state)) return;
  }
  applyLightningStrikes(state);
  for (const fighter of allActiveFighters(state)) applyEndOfTurnEffects(state, fighter);
  if (resolveFaints(state)) return;
  stepBattleWeather(state);
  state.turn++;
}
