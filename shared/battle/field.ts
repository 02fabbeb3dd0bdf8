import { canFight, NEUTRAL_STAT_STAGES, type Fighter, type Side } from "./fighter.ts";
import { allActiveFighters, fighterInSlot, slotOf, type BattleState } from "./state.ts";

/** A fighter keeps its statuses and cooldowns on the bench. Everything else is reset. */
function leaveField(state: BattleState, fighter: Fighter, type: "withdraw" | "faint"): void {
  state.teams[fighter.side].slots[slotOf(state, fighter)] = undefined;
  fighter.combatant.standDown();
  fighter.stages = NEUTRAL_STAT_STAGES;
  fighter.windUp = undefined;
  state.log.push({ type, fighter: fighter.id });
}

export function switchIn(state: BattleState, side: Side, slot: number, member: number): void {
  const team = state.teams[side];
  const leaving = fighterInSlot(team, slot);
  if (leaving) leaveField(state, leaving, "withdraw");
  team.slots[slot] = member;
  const fighter = fighterInSlot(team, slot) as Fighter;
  fighter.hasFought = true;
  // Coming in is its action for the turn.
  fighter.acted = leaving !== undefined;
  state.log.push({ type: "enter", fighter: fighter.id, slot });
}

export function removeFainted(state: BattleState): void {
  for (const fighter of allActiveFighters(state)) {
    if (canFight(fighter)) continue;
    fighter.statuses = [];
    fighter.stunned = false;
    leaveField(state, fighter, "faint");
  }
}
