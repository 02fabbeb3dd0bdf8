import { byPartySize } from "./mechanic.ts";
import type { RaidState } from "./state.ts";
import { BOSS_RULES } from "../content/enemy-rules.ts";

export const isGaugeFull = ({ gauge }: RaidState): boolean => gauge >= 100;

export function fillGauge(state: RaidState, percent: number): void {
  const gained = percent * ((state.setup.tuning?.gaugeSpeed ?? 100) / 100);
  // Thirds must add up to a whole.
  state.gauge = Math.min(100, state.gauge + Math.ceil(10 * gained) / 10);
}

export const rewardPerfectDodge = (state: RaidState): void =>
  fillGauge(state, byPartySize(BOSS_RULES.perfectDodgeGauge, state.scaledTo));
