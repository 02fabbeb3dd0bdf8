import { useState } from "preact/hooks";
import { legalOptionsForSlot, slotsToChoose } from "../../../shared/battle/choices.ts";
import { otherSide, type Fighter, type Side } from "../../../shared/battle/fighter.ts";
import { fighterInSlot, type BattleState, type SlotChoice } from "../../../shared/battle/state.ts";
import type { MoveOption } from "./move-forecasts.ts";

/** The battle is waiting for this player's choices. */
export interface ChoiceRequest {
  side: Side;
  /** A new key resets the draft. */
  key: string;
  onAnswer: (choices: SlotChoice[]) => void;
}

type Menu = "moves" | "switch" | MoveOption;

/** Choices being made, one slot at a time. They are sent with the last one. */
export interface ChoiceDraft {
  side: Side;
  slot: number;
  slotCount: number;
  /** Undefined when the slot is to be filled. */
  fighter: Fighter | undefined;
  chosen: readonly SlotChoice[];
  /** A move's option, while it is being aimed. */
  menu: Menu;
  /** Whom that move can be aimed at. */
  targets: (MoveOption["aims"][number] & { target: Fighter })[];
  open: (menu: Menu) => void;
  choose: (choice: SlotChoice) => void;
  /** Answers for every slot at once. Undefined where there is no fleeing. */
  flee: (() => void) | undefined;
  /** Undefined at the very start. */
  back: (() => void) | undefined;
}

export function targetInSlot(
  state: BattleState,
  side: Side,
  move: MoveOption["move"],
  slot: number,
): Fighter | undefined {
  return fighterInSlot(state.teams[move.target === "foe" ? otherSide(side) : side], slot);
}

export function useChoiceDraft(
  state: BattleState,
  request: ChoiceRequest | undefined,
): ChoiceDraft | undefined {
  const [stored, setStored] = useState<{ key: string; chosen: SlotChoice[]; menu: Menu }>();
  if (!request) return undefined;
  const { side, key, onAnswer } = request;
  const { chosen, menu } = stored?.key === key ? stored : { chosen: [], menu: "moves" as const };
  const slots = slotsToChoose(state, side);
  const slot = slots[chosen.length];
  if (slot === undefined) return undefined;

  const commit = (choices: SlotChoice[]) => setStored({ key, chosen: choices, menu: "moves" });
  const undo = chosen.length > 0 ? () => commit(chosen.slice(0, -1)) : undefined;
  const targetsOf = ({ move, aims }: MoveOption) =>
    aims.flatMap((aim) => {
      const target = targetInSlot(state, side, move, aim.choice.target);
      return target ? { ...aim, target } : [];
    });
  const canFlee = legalOptionsForSlot(state, side, slot).some(({ type }) => type === "flee");
  function choose(...added: SlotChoice[]): void {
    const choices = [...chosen, ...added];
    commit(choices);
    if (choices.length === slots.length) onAnswer(choices);
  }
  const flee = () =>
    choose(...slots.slice(chosen.length).map((left): SlotChoice => ({ slot: left, type: "flee" })));
  return {
    ...{ side, slot, chosen, menu },
    slotCount: slots.length,
    fighter: fighterInSlot(state.teams[side], slot),
    targets: typeof menu === "string" ? [] : targetsOf(menu),
    open: (next) => setStored({ key, chosen, menu: next }),
    choose,
    flee: canFlee ? flee : undefined,
    back: menu === "moves" ? undo : () => commit(chosen),
  };
}
