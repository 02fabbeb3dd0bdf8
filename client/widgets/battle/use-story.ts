import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import type { BattleView } from "../../../shared/battle/view.ts";
import { settings } from "../../platform/settings.ts";
import type { Show } from "./battle-show.ts";
import { narrate, type Line, type Listener } from "./narration.ts";
import { sightOf, type Sight } from "./sight.ts";

export interface Telling extends Omit<Listener, "language"> {
  view: BattleView;
  log: readonly BattleEvent[];
  /** Lines that are not the engine's. An index between two events' puts one between them. */
  notes?: Line[];
}

/** What the viewer knows, and the log in words as far as the show has got. */
export function useStory(
  show: Show,
  { view, log, side, owners, notes = [] }: Telling,
): { sight: Sight; lines: Line[] } {
  useLayoutEffect(() => {
    const catchUp = () => show.catchUp?.();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [show]);
  const { language } = settings.value;
  const sight = useMemo(() => sightOf(view, { language, side, owners }), [view, language, side, ...owners]);
  const story = useMemo(() => narrate(log, view, sight), [log, sight]);
  const lines = [...story, ...notes].filter(({ index }) => index < show.told.value);
  return { sight, lines: lines.sort((a, b) => a.index - b.index) };
}
