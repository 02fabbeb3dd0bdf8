export const MAX_LEVEL = 30;
export const XP_PER_WIN = 2;
export const XP_PER_LEVEL = 10;

export interface LevelProgress {
  lvl: number;
  xp: number;
}

/** What any win is worth: in a battle, a duel or a raid. */
export function progressAfterWin({ lvl, xp }: LevelProgress): LevelProgress {
  const earned = xp + XP_PER_WIN;
  return earned < XP_PER_LEVEL ? { lvl, xp: earned } : { lvl: Math.min(MAX_LEVEL, lvl + 1), xp: 0 };
}
