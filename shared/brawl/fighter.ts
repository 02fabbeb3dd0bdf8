import type { HeroClass } from "../content/looks.ts";

export const THIEF_SKILLS = ["A", "B", "C"] as const;
export type ThiefSkill = (typeof THIEF_SKILLS)[number];

interface FighterBase {
  name: string;
  /** At the start. */
  lives: number;
  strength: number;
}

export type BrawlFighter = FighterBase &
  ({ class: Exclude<HeroClass, "thief">; skill?: undefined } | { class: "thief"; skill: ThiefSkill });

export const ROSTER_LIMITS = {
  bytes: 256 * 1024,
  fewestFighters: 2,
  fighters: 1000,
  /** In all. */
  lives: 100_000,
  /** Beyond this, adding a margin would not be exact. */
  strength: 999_999_999_999_999,
} as const;

export const totalLives = (fighters: readonly BrawlFighter[]): number =>
  fighters.reduce((sum, { lives }) => sum + lives, 0);

const LONGEST_SHOWN = 40;

/** A name may be as long as a roster, and a log repeats it at every fight. */
export function truncateForDisplay(text: string): string {
  if (text.length <= LONGEST_SHOWN) return text;
  const start = Array.from(text.slice(0, 2 * LONGEST_SHOWN + 1));
  return start.length <= LONGEST_SHOWN ? text : `${start.slice(0, LONGEST_SHOWN - 1).join("")}…`;
}
