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

/** What the viewer knows, and the log in words as far as the show has got. */
export function useBattleLog(
  show: BattleFrameSource,
  { view, log, side, owners, notes = [] }: BattleLogProps,
): { sight: BattleHudContext; lines: LogLine[] } {
  useLayoutEffect(() => {
    const catchUp = () => show.catchUp?.();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [show]);
  const { language } = settings.value;
  const { bestiary } = show.frame.value;
  const sight = useMemo(
    () => createHudContext(view, bestiary, { language, side, owners }),
    [view, bestiary, language, side, ...owners],
  );
  const story = useMemo(() => narrateLog(log, view, bestiary, sight), [log, sight]);
  const lines = [...story, ...notes].filter(({ index }) => index < show.told.value);
  return { sight, lines: lines.sort((a, b) => a.index - b.index) };
}
