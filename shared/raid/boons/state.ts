import type { BoonTrigger } from "../../content/descent/types.ts";
import type { Rune } from "../../view/raid-frame.ts";

/** What a hero's boons, and its allies', must remember during a fight. */
export interface HeroBoonState {
  /** By a boon's place in the kit. */
  firedAt: number[];
  /** How often each has fired, as `firingsOf` reads it. */
  firings: number;
  /** By the id of the boon that gave it, so that two allies' do not add up. */
  furies: Record<string, { percent: number; endTick: number }>;
  hasShield: boolean;
  shieldReadyTick: number;
  healed: number;
  /** Its latest blow that landed. */
  blow: { tick: number; isFinisher: boolean; isBackstab: boolean } | undefined;
  /** Where its latest dash began. */
  dashedFrom: { x: number; y: number } | undefined;
  /** The counts whose rise is a trigger, as they last stood. */
  counts: Partial<Record<BoonTrigger, number>>;
}

export const createHeroBoonState = (): HeroBoonState => ({
  firedAt: [],
  firings: 0,
  furies: {},
  hasShield: false,
  shieldReadyTick: 0,
  healed: 0,
  blow: undefined,
  dashedFrom: undefined,
  counts: {},
});

interface Flames {
  seat: number;
  /** Its boon's place in that hero's kit. */
  boon: number;
}

export interface Fire extends Rune, Flames {}

export interface Burn extends Flames {
  enemy: number;
  startTick: number;
  endTick: number;
}

const FIRING_BITS = 4;
const FIRING_MASK = (1 << FIRING_BITS) - 1;

/** The counts of all of a hero's boons share one number, and wrap round: a screen only looks for a change. */
export const firingsOf = (firings: number, boon: number): number =>
  (firings >>> (FIRING_BITS * boon)) & FIRING_MASK;

export function withFiring(firings: number, boon: number): number {
  const count = firingsOf(firings, boon);
  return firings + (((count + 1) & FIRING_MASK) - count) * (1 << (FIRING_BITS * boon));
}
