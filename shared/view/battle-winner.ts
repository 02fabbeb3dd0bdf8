import type { Side } from "../battle/fighter.ts";
import type { BattleFrame } from "./battle-frame.ts";

/** Undefined until the end, and after a draw or a flight. */
export const winningSide = ({ outcome }: Pick<BattleFrame, "outcome">): Side | undefined =>
  outcome === "PLAYER_WON" ? 0 : outcome === "PLAYER_LOST" ? 1 : undefined;
