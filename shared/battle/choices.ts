import { BESTIARY } from "../content/bestiary/index.ts";
import type { Move } from "../content/bestiary/types.ts";
import { otherSide, type Fighter, type KnownMove, type Side } from "./fighter.ts";
import { benchedMembers, fighterInSlot, slotOf, type BattleState, type SlotChoice } from "./state.ts";

/** Used by a fighter that has no move ready. */
export const FALLBACK_MOVE: KnownMove = { id: "strike", move: BESTIARY.moves.strike as Move };

export const fighterMove = (fighter: Fighter, id: string): Move =>
  (fighter.moves.find((known) => known.id === id) ?? FALLBACK_MOVE).move;

export function readyMoves({ turn }: BattleState, { moves, used }: Fighter): KnownMove[] {
  const ready = moves.filter(({ id }) => !Object.hasOwn(used, id) || (used[id] ?? 0) <= turn);
  return ready.length > 0 ? ready : [FALLBACK_MOVE];
}

/** The slots that a move can be aimed at. One that needs no aiming names its user's own. */
export function targetableSlots(state: BattleState, user: Fighter, { target }: Move): number[] {
  if (target !== "foe" && target !== "ally") return [slotOf(state, user)];
  const { slots } = state.teams[target === "foe" ? otherSide(user.side) : user.side];
  return slots.map((_, slot) => slot).filter((slot) => slots[slot] !== undefined);
}

/** The slots that a side must choose for now. A fighter that is stunned or winding up gets no choice. */
export function slotsToChoose(state: BattleState, side: Side): number[] {
  const team = state.teams[side];
  const slots = team.slots.map((_, slot) => slot);
  if (state.phase === "over") return [];
  if (state.phase === "replacing")
    return slots.filter((slot) => !fighterInSlot(team, slot)).slice(0, benchedMembers(team).length);
  return slots.filter((slot) => {
    const fighter = fighterInSlot(team, slot);
    return fighter && !fighter.stunned && !fighter.windUp;
  });
}

/** Everything that is legal for one of those slots, given what has been `chosen` for the others. */
export function legalOptionsForSlot(
  state: BattleState,
  side: Side,
  slot: number,
  chosen: readonly SlotChoice[] = [],
): SlotChoice[] {
  const team = state.teams[side];
  const fighter = fighterInSlot(team, slot);
  const options: SlotChoice[] = [];
  if (fighter) {
    for (const { id, move } of readyMoves(state, fighter))
      for (const target of targetableSlots(state, fighter, move))
        options.push({ slot, type: "move", move: id, target });
  }
  for (const member of benchedMembers(team)) {
    const isTaken = chosen.some(
      (other) => other.slot !== slot && other.type === "switch" && other.member === member,
    );
    if (!isTaken) options.push({ slot, type: "switch", member });
  }
  if (fighter && side === 0 && state.rules.canFlee) options.push({ slot, type: "flee" });
  return options;
}

/** A choice for each slot that needs one, each picked among the options that the earlier ones leave. */
export function chooseForEachSlot(
  state: BattleState,
  side: Side,
  pick: (options: SlotChoice[], slot: number) => SlotChoice | undefined,
): SlotChoice[] {
  const chosen: SlotChoice[] = [];
  for (const slot of slotsToChoose(state, side)) {
    const choice = pick(legalOptionsForSlot(state, side, slot, chosen), slot);
    if (choice) chosen.push(choice);
  }
  return chosen;
}

const isSame = (option: SlotChoice, choice: unknown): boolean =>
  typeof choice === "object" &&
  choice !== null &&
  Object.entries(option).every(([key, value]) => (choice as Record<string, unknown>)[key] === value);

/** The engine's own copy of what a side asked for, or undefined unless all of it is legal and nothing is missing. */
export function validateChoices(state: BattleState, side: Side, asked: unknown): SlotChoice[] | undefined {
  if (!Array.isArray(asked) || asked.length !== slotsToChoose(state, side).length) return undefined;
  const chosen = chooseForEachSlot(state, side, (options) =>
    options.find((option) => asked.some((choice) => isSame(option, choice))),
  );
  return chosen.length === asked.length ? chosen : undefined;
}
