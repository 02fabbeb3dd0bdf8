import type { DuelView } from "../../net/duel-feed.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import type { LogLine } from "../../widgets/battle/narration.ts";
import { duelTexts } from "./texts.ts";

/** The log's lines for automatic choices. Each comes just after the heading of the turn that it brought on. */
export function timeoutLogLines({ duel, side: viewer }: Pick<DuelView, "duel" | "side">): LogLine[] {
  const t = duelTexts();
  return duel.timeouts.map(({ side, logLength }) => ({
    index: logLength + (side + 1) / 4,
    side,
    text: side === viewer ? t.timeRanOut : t.theirTimeRanOut(bidiIsolate(duel.players[side]?.name ?? "")),
  }));
}
