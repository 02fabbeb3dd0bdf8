import { byPartySize } from "./mechanic.ts";
import type { RaidState } from "./state.ts";

/** Percent of the gauge for one perfect dodge. A larger party makes more of them. */
const PERFECT_DODGE_PERCENT = [20, 12, 9, 7, 6, 5, 4.5, 4];

export const isGaugeFull = ({ gauge }: RaidState): boolean => gauge >= 100;

export function fillGauge(state: RaidState, percent: number): void {
  // Thirds must add up to a whole.
  state.gauge = Math.min(100, state.gauge + Math.ceil(10 * percent) / 10);
}

export const rewardPerfectDodge = (state: RaidState): void =>
  fillGauge(state, byPartySize(PERFECT_DODGE_PERCENT, state.scaledTo));
