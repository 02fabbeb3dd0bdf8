import { isAble, NO_STAGES, type Fighter, type Side } from "./fighter.ts";
import { everyoneInField, fighterIn, slotOf, type BattleState } from "./state.ts";

/** Statuses and cooldowns go to the bench with a fighter. All else stays behind. */
function leaveField(state: BattleState, fighter: Fighter, type: "withdraw" | "faint"): void {
  state.teams[fighter.side].slots[slotOf(state, fighter)] = undefined;
  fighter.combatant.standDown();
  fighter.stages = NO_STAGES;
  fighter.windUp = undefined;
  state.log.push({ type, fighter: fighter.id });
}

export function sendIn(state: BattleState, side: Side, slot: number, member: number): void {
  const team = state.teams[side];
  const leaving = fighterIn(team, slot);
  if (leaving) leaveField(state, leaving, "withdraw");
  team.slots[slot] = member;
  const fighter = fighterIn(team, slot) as Fighter;
  fighter.hasFought = true;
  // Coming in is its action for the turn.
  fighter.acted = leaving !== undefined;
  state.log.push({ type: "enter", fighter: fighter.id, slot });
}

export function clearFallen(state: BattleState): void {
  for (const fighter of everyoneInField(state)) {
    if (isAble(fighter)) continue;
    fighter.statuses = [];
    fighter.stunned = false;
    leaveField(state, fighter, "faint");
  }
}
