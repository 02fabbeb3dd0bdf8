import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, FighterFrame, MoveUse, WindUp } from "../../../shared/view/battle-frame.ts";
import { windUpTargetSlot } from "../../../shared/view/wind-up.ts";

export interface WindUpThreat {
  user: number;
  /** The side and the slot that the attack will hit, whoever stands there by then. */
  side: Side;
  slot: number;
  /** From 0 to 1 as it is announced, and as it lands. */
  shown: number;
  fallen: number;
}

/** The ids of the fighters at either end of these threats. */
export const fighterIdsInThreats = ({ fighters }: BattleFrame, threats: readonly WindUpThreat[]): number[] =>
  fighters
    .filter(({ id, side, slot }) =>
      threats.some((threat) => threat.user === id || (threat.side === side && threat.slot === slot)),
    )
    .map(({ id }) => id);

function slotsUnder(
  moveUse: MoveUse | WindUp,
  foes: FighterFrame[],
  frame: BattleFrame,
): (number | undefined)[] {
  if (frame.bestiary.moves[moveUse.move]?.target === "foes") return foes.map(({ slot }) => slot);
  if ("slot" in moveUse) return [windUpTargetSlot(moveUse, foes, frame)];
  return foes.filter(({ id }) => moveUse.targets.includes(id)).map(({ slot }) => slot);
}

/** Where the attacks that are being wound up will land, or are landing. */
export function windUpThreats(frame: BattleFrame): WindUpThreat[] {
  const { fighters, beat, outcome } = frame;
  if (outcome) return [];
  return fighters.flatMap(({ id, side: ownSide, windUp }) => {
    const own = beat?.moveUse?.user === id ? beat : undefined;
    const falling =
      own?.event.type === "move" && frame.bestiary.moves[own.event.move]?.windUp ? own : undefined;
    const moveUse = windUp ?? falling?.moveUse;
    if (!moveUse) return [];
    const side = otherSide(ownSide);
    const foes = fighters.filter((foe) => foe.side === side);
    const shown = own?.event.type === "windUp" ? own.progress : 1;
    const fallen = falling?.progress ?? 0;
    return slotsUnder(moveUse, foes, frame).flatMap((slot) =>
      slot === undefined ? [] : { user: id, side, slot, shown, fallen },
    );
  });
}
