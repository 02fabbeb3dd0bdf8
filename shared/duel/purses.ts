import type { AiLevel } from "../battle/ai/index.ts";

/** Gold for a knockout, by opponent, before the weather sways the crowd. A forfeit pays none, or two friends could mint it. */
export const PURSES: Readonly<Record<AiLevel | "player", number>> = {
  easy: 10,
  normal: 20,
  hard: 35,
  player: 50,
};
