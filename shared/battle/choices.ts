import { BESTIARY } from "../content/bestiary/index.ts";
import type { Move } from "../content/bestiary/types.ts";
import { otherSide, type Fighter, type KnownMove, type Side } from "./fighter.ts";
import { benchOf, fighterIn, slotOf, type BattleState, type Choice } from "./state.ts";

/** Open to anyone who has no move ready. */
export const STRIKE: KnownMove = { id: "strike", move: BESTIARY.moves.strike as Move };

export const moveOf = (fighter: Fighter, id: string): Move =>
  (fighter.moves.find((known) => known.id === id) ?? STRIKE).move;

export function readyMoves({ turn }: BattleState, { moves, used }: Fighter): KnownMove[] {
  const ready = moves.filter(({ id }) => !Object.hasOwn(used, id) || (used[id] ?? 0) <= turn);
  return ready.length > 0 ? ready : [STRIKE];
}

/** The slots that a move can be aimed at. One that needs no aiming names its user's own. */
export function aimsOf(state: BattleState, user: Fighter, { target }: Move): number[] {
  if (target !== "foe" && target !== "ally") return [slotOf(state, user)];
  const { slots } = state.teams[target === "foe" ? otherSide(user.side) : user.side];
  return slots.map((_, slot) => slot).filter((slot) => slots[slot] !== undefined);
}

/** The slots that a side must choose for now. A fighter that is stunned or winding up has no say. */
export function slotsToChoose(state: BattleState, side: Side): number[] {
  const team = state.teams[side];
  const slots = team.slots.map((_, slot) => slot);
  if (state.phase === "over") return [];
  if (state.phase === "replacing")
    return slots.filter((slot) => !fighterIn(team, slot)).slice(0, benchOf(team).length);
  return slots.filter((slot) => {
    const fighter = fighterIn(team, slot);
    return fighter && !fighter.stunned && !fighter.windUp;
  });
}

/** Everything that is legal for one of those slots, given what has been `chosen` for the others. */
export function optionsFor(
  state: BattleState,
  side: Side,
  slot: number,
  chosen: readonly Choice[] = [],
): Choice[] {
  const team = state.teams[side];
  const fighter = fighterIn(team, slot);
  const options: Choice[] = [];
  if (fighter) {
    for (const { id, move } of readyMoves(state, fighter))
      for (const target of aimsOf(state, fighter, move))
        options.push({ slot, type: "move", move: id, target });
  }
  for (const member of benchOf(team)) {
    const isTaken = chosen.some(
      (other) => other.slot !== slot && other.type === "switch" && other.member === member,
    );
    if (!isTaken) options.push({ slot, type: "switch", member });
  }
  if (fighter && side === 0 && state.rules.canFlee) options.push({ slot, type: "flee" });
  return options;
}

/** A choice for each slot that needs one, each picked among the options that the earlier ones leave. */
export function chooseBy(
  state: BattleState,
  side: Side,
  pick: (options: Choice[], slot: number) => Choice | undefined,
): Choice[] {
  const chosen: Choice[] = [];
  for (const slot of slotsToChoose(state, side)) {
    const choice = pick(optionsFor(state, side, slot, chosen), slot);
    if (choice) chosen.push(choice);
  }
  return chosen;
}

const isSame = (option: Choice, choice: unknown): boolean =>
  typeof choice === "object" &&
  choice !== null &&
  Object.entries(option).every(([key, value]) => (choice as Record<string, unknown>)[key] === value);

/** The engine's own copy of what a side asked for, or undefined unless all of it is legal and nothing is missing. */
export function legalChoices(state: BattleState, side: Side, asked: unknown): Choice[] | undefined {
  if (!Array.isArray(asked) || asked.length !== slotsToChoose(state, side).length) return undefined;
  const chosen = chooseBy(state, side, (options) =>
    options.find((option) => asked.some((choice) => isSame(option, choice))),
  );
  return chosen.length === asked.length ? chosen : undefined;
}
