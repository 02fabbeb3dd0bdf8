import type { Side } from "../../../shared/battle/fighter.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { BattleFrame, Beat, Deed, FighterFrame } from "../../../shared/view/battle-frame.ts";

export interface Threat {
  user: number;
  /** The side and the slot that the blow will fall on, whoever stands there by then. */
  side: Side;
  slot: number;
  /** From 0 to 1 as it is announced, and as it falls. */
  shown: number;
  fallen: number;
}

/** The ids of the fighters at either end of these threats. */
export const threatenedIn = ({ fighters }: BattleFrame, threats: readonly Threat[]): number[] =>
  fighters
    .filter(({ id, side, slot }) =>
      threats.some((threat) => threat.user === id || (threat.side === side && threat.slot === slot)),
    )
    .map(({ id }) => id);

/** Tells where wound-up blows will fall. A frame names their targets, who may since have left their slots. */
export class Threats {
  private readonly lastSlots = new Map<number, number>();

  note(beats: readonly Beat[]): void {
    for (const { event } of beats) if (event.type === "enter") this.lastSlots.set(event.fighter, event.slot);
  }

  in({ fighters, beat, outcome }: BattleFrame): Threat[] {
    if (outcome) return [];
    return fighters.flatMap(({ id, side, windUp }) => {
      const own = beat?.deed?.user === id ? beat : undefined;
      const falling = own?.event.type === "move" && BESTIARY.moves[own.event.move]?.windUp ? own : undefined;
      const deed = windUp ?? falling?.deed;
      if (!deed) return [];
      const foes = fighters.filter((foe) => foe.side !== side && foe.slot !== undefined);
      const shown = own?.event.type === "windUp" ? own.progress : 1;
      const fallen = falling?.progress ?? 0;
      return this.aimedAt(deed, foes).map((foe) => ({
        user: id,
        side: foe.side,
        slot: foe.slot ?? 0,
        shown,
        fallen,
      }));
    });
  }

  private aimedAt({ move, targets: [target = -1] }: Deed, foes: FighterFrame[]): FighterFrame[] {
    if (BESTIARY.moves[move]?.target === "foes") return foes;
    const aimed =
      foes.find(({ id }) => id === target) ?? foes.find(({ slot }) => slot === this.lastSlots.get(target));
    // Aimed at a slot that has emptied, a blow turns to the first that has not.
    return aimed ? [aimed] : foes.toSorted((a, b) => (a.slot ?? 0) - (b.slot ?? 0)).slice(0, 1);
  }
}
