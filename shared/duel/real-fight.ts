import { SIDES, type Side } from "../battle/fighter.ts";
import type { SlotChoice } from "../battle/state.ts";
import { BESTIARY } from "../content/bestiary/index.ts";
import { REAL_FIGHT_MINIMUMS } from "./rewards.ts";
import type { DuelRound } from "./state.ts";

const isAttack = (choice: SlotChoice) => choice.type === "move" && BESTIARY.moves[choice.move]?.power;

/**
 * The attacks that a side chose, less a turn's worth for each timeout. They are counted only while it has a bench:
 * its last fighters may have nothing but attacks, even in a game that is thrown.
 */
function attacksOf({ opening, choices, timeouts, battle }: DuelRound, side: Side): number {
  let [bench, attacks] = [opening.parties[side].length, 0];
  for (const turn of choices.filter((each) => each.side === side)) {
    if (bench > 0) attacks += turn.choices.filter(isAttack).length;
    bench -= turn.choices.filter(({ slot }) => turn.slots[slot] === undefined).length;
  }
  return (
    attacks - battle.teams[side].slots.length * timeouts.filter((timeout) => timeout.side === side).length
  );
}

/** Whether two people fought, however it ended: a late forfeit follows a real fight, and a thrown knockout does not. */
export const wasRealFight = (round: DuelRound, seconds: number): boolean =>
  seconds >= REAL_FIGHT_MINIMUMS.seconds &&
  round.battle.turn > REAL_FIGHT_MINIMUMS.turns &&
  round.battle.log.some(({ type }) => type === "faint") &&
  SIDES.every((side) => attacksOf(round, side) >= REAL_FIGHT_MINIMUMS.attacks);
