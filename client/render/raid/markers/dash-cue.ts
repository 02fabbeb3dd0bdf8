// When to press the dash button. The button itself and its picture over the hero both go by this.

import { secondsToTicks } from "../../../../shared/math/units.ts";
import { markerOf, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { PERFECT_DODGE_TICKS } from "../../../../shared/raid/raid-body.ts";
import { blastArrivalTick, telegraphCovers } from "../../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { inverseLerp } from "../../primitives/maths.ts";
import { isInPlay } from "./goals.ts";

/** The same for every blow, so that the ring's pace can be learnt. */
const CLOSING_TICKS = secondsToTicks(1.2);

export interface DashCue {
  /** From 1 to 0: a ring that meets the button as a perfect dodge becomes possible. */
  gap: number;
  /** A dash that starts now outlasts the blow. */
  isNow: boolean;
}

/** For the first blow on its way to this hero that only a dash escapes. */
export function dashCueOf({ encounter, telegraphs, tick }: RaidFrame, hero: HeroFrame): DashCue | undefined {
  const waits = telegraphs
    .filter((telegraph) => markerOf(mechanicOf(encounter, telegraph)) === "dash")
    // What an ally carries can be walked out of.
    .filter((telegraph) =>
      telegraph.follows ? telegraph.seat === hero.seat : telegraphCovers(telegraph, hero),
    )
    .map((telegraph) => blastArrivalTick(telegraph, hero) - tick)
    .filter((wait) => wait > 0);
  if (waits.length === 0 || !isInPlay(hero)) return undefined;
  const wait = Math.min(...waits);
  return {
    gap: inverseLerp(wait - PERFECT_DODGE_TICKS, 0, CLOSING_TICKS),
    isNow: wait < hero.kit.dash.invulnerableTicks,
  };
}
