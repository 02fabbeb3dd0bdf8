// Mechanics that the party ends by fighting: blows on the boss, or the death of its creatures.

import type { Point } from "../../math/geometry.ts";
import { percentOf } from "../../math/units.ts";
import { byPartySize } from "../mechanic.ts";
import { livingCreatures, type RaidHero, type RaidState } from "../state.ts";
import { changedTelegraph, telegraphCovers } from "../telegraph.ts";
import { partySizeFor } from "./damage.ts";
import type { Hazard } from "./hazard.ts";
import { winRace } from "./verdict.ts";

/** About the power that any class's combo deals in a second. */
export const POWER_A_SECOND = 300;
/** Coarse, so that a filling bar costs few bytes. */
const PROGRESS_STEP = 5;

/** A blow on the boss counts towards every area that wants blows from one of the places where the hero was drawn. */
export function countBlow(state: RaidState, hero: RaidHero, places: readonly Point[], power: number): void {
  for (const hazard of state.hazards) {
    const { telegraph, cast, cleared } = hazard;
    if (cast.mechanic.judge !== "blows" || telegraph.outcome) continue;
    if (hero.seenTick + 1 < telegraph.startTick || !places.some((place) => telegraphCovers(telegraph, place)))
      continue;
    hazard.blows += percentOf(power, hero.kit.breakPercent ?? 100);
    if (!cleared.includes(hero.seat)) cleared.push(hero.seat);
  }
}

function shareDone(state: RaidState, { cast, blows }: Hazard): number {
  const { judge, needs = 1 } = cast.mechanic;
  if (judge === "blows") return blows / (POWER_A_SECOND * byPartySize(needs, partySizeFor(state, cast)));
  const living = livingCreatures(state);
  const left = living.reduce((sum, { fighter }) => sum + fighter.getHealth() / fighter.getMaxHealth(), 0);
  return living.length === 0 ? 1 : 1 - left / Math.max(living.length, state.lastPackSize);
}

export function stepRace(state: RaidState, hazard: Hazard): void {
  const share = shareDone(state, hazard);
  if (share >= 1) return winRace(state, hazard);
  const progress = Math.floor((100 * share) / PROGRESS_STEP) * PROGRESS_STEP;
  if (progress !== hazard.telegraph.progress)
    hazard.telegraph = changedTelegraph(hazard.telegraph, { progress });
}
