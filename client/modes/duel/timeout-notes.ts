import type { Line } from "../../widgets/battle/narration.ts";
import { isolated } from "../../platform/language/index.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { duelTexts } from "./texts.ts";

/** The log's lines for automatic choices. Each comes just after the heading of the turn that it brought on. */
export function timeoutNotes({ duel, side: viewer }: Pick<DuelView, "duel" | "side">): Line[] {
  const t = duelTexts();
  return duel.timeouts.map(({ side, logLength }) => ({
    index: logLength + (side + 1) / 4,
    side,
    text: side === viewer ? t.timeRanOut : t.theirTimeRanOut(isolated(duel.players[side]?.name ?? "")),
  }));
}
