import type { Affinity } from "./affinities.ts";

export const STATUS_NAMES = ["burn", "frost", "poison", "stun"] as const;
export type StatusName = (typeof STATUS_NAMES)[number];

export interface Status {
  /** Counted at the end of each turn in the field, this one included. */
  turns: number;
  /** Percent of the maximum health, lost at the end of each turn. */
  harm?: number;
  /** What is left of these, in percent. */
  speed?: number;
  power?: number;
  healing?: number;
  immune?: Affinity;
}

export const STATUSES: Readonly<Record<StatusName, Status>> = {
  burn: { turns: 3, harm: 8, immune: "fire" },
  frost: { turns: 3, speed: 50, power: 75, immune: "frost" },
  poison: { turns: 5, harm: 6, healing: 50 },
  // It costs one action. For the rest of its turns it only blocks another stun.
  stun: { turns: 4 },
};

export const isStatus = (name: string): name is StatusName => Object.hasOwn(STATUSES, name);
