import type { Point } from "../math/geometry.ts";
import { metres, secondsToTicks } from "../math/units.ts";

export const GIFTS = ["mend", "shield", "stagger"] as const;
export type Gift = (typeof GIFTS)[number];
export const AUDIENCE_CHOICES = ["trick", ...GIFTS] as const;

export const GIFT = {
  fallTicks: secondsToTicks(1),
  lastsTicks: secondsToTicks(15),
  reach: metres(1.4),
  mendPercent: 30,
  shieldSeconds: 6,
} as const;

/** The audience's latest vote. A gift lies at its point. */
export interface AudienceChoice extends Point {
  kind: (typeof AUDIENCE_CHOICES)[number];
  /** A trick's mechanic. Empty for a gift. */
  attack: string;
  startTick: number;
  /** When a hero reached the gift, or 0. */
  takenTick: number;
}

export const isGiftShown = ({ kind, startTick, takenTick }: AudienceChoice, tick: number): boolean =>
  kind !== "trick" && takenTick === 0 && tick < startTick + GIFT.lastsTicks;

export const isGiftOnGround = (choice: AudienceChoice, tick: number): boolean =>
  isGiftShown(choice, tick) && tick >= choice.startTick + GIFT.fallTicks;
