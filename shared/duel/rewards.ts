import type { AiLevel } from "../battle/ai/index.ts";

/** Gold for a win, by opponent, before the weather's crowd modifier. */
export const WIN_GOLD: Readonly<Record<AiLevel | "player", number>> = {
  easy: 10,
  normal: 20,
  hard: 35,
  player: 50,
};

/** The least that makes a real fight between two people, besides a fighter's fall. The attacks are each side's. */
export const REAL_FIGHT_MINIMUMS = { seconds: 20, turns: 2, attacks: 3 } as const;

/** Faster than a person can win. It limits scripts, and many duels at once. */
export const PAID_WINS_RATE_LIMIT = { count: 4, minutes: 2 } as const;
