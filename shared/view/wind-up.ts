import type { BattleFrame, FighterFrame, WindUp } from "./battle-frame.ts";

/** The slot of `party` that a wind-up aimed at one fighter will fall on, as things stand. */
export function windUpTargetSlot(
  { turn, slot }: WindUp,
  party: readonly FighterFrame[],
  frame: BattleFrame,
): number | undefined {
  const slots = Array.from({ length: frame.slots[party[0]?.side ?? 0] }, (_, index) => index);
  const isTaken = (each: number) => party.some((fighter) => fighter.slot === each);
  // Empty slots are filled between two turns, the first ones first.
  const bench = party.filter((fighter) => fighter.slot === undefined && fighter.health > 0);
  const refilled = frame.turn === turn ? slots.filter((each) => !isTaken(each)).slice(0, bench.length) : [];
  const standing = slots.filter((each) => isTaken(each) || refilled.includes(each));
  return standing.includes(slot) ? slot : standing[0];
}
