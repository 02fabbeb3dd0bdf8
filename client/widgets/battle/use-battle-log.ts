import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import type { BattleView } from "../../../shared/battle/view.ts";
import { settings } from "../../platform/settings.ts";
import type { BattleFrameSource } from "./battle-playback.ts";
import { createHudContext, type BattleHudContext } from "./hud-context.ts";
import { narrateLog, type BattleViewer, type LogLine } from "./narration.ts";

export interface BattleLogProps extends Omit<BattleViewer, "language"> {
  view: BattleView;
  log: readonly BattleEvent[];
  /** Lines that are not the engine's. An index between two events' puts one between them. */
  notes?: LogLine[];
}

/** The HUD's context, and the log's lines as far as the playback has got. */
export function useBattleLog(
  playback: BattleFrameSource,
  { view, log, side, owners, notes = [] }: BattleLogProps,
): { hud: BattleHudContext; lines: LogLine[] } {
  useLayoutEffect(() => {
    const catchUp = () => playback.catchUp?.();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [playback]);
  const { language } = settings.value;
  const { bestiary } = playback.frame.value;
  const hud = useMemo(
    () => createHudContext(view, bestiary, { language, side, owners }),
    [view, bestiary, language, side, ...owners],
  );
  const narrated = useMemo(() => narrateLog(log, view, bestiary, hud), [log, hud]);
  const lines = [...narrated, ...notes].filter(({ index }) => index < playback.shownEventCount.value);
  return { hud, lines: lines.sort((a, b) => a.index - b.index) };
}
