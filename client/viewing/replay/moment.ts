import type { PlayableRaidReplay } from "../../../shared/replay/index.ts";

/** Long enough to see most warnings appear. */
export const MOMENT_LEAD_MS = 4000;

/** Where to start to see what happened at a tick. It searches, since a replay skips ticks that nobody saw. */
export function msBeforeTick(
  replay: Pick<PlayableRaidReplay, "frameAt" | "durationMs">,
  tick: number,
): number {
  let [before, after] = [0, replay.durationMs];
  while (after - before > 1) {
    const middle = (before + after) / 2;
    if (replay.frameAt(middle).tick < tick) before = middle;
    else after = middle;
  }
  return Math.max(0, after - MOMENT_LEAD_MS);
}
