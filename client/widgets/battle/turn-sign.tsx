import type { ComponentChildren } from "preact";
import type { BattleView } from "../../../shared/battle/view.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { hudTexts } from "./hud-texts.ts";
import { useSight } from "./sight.ts";

const SUDDEN_DEATH_WARNING_TURNS = 3;

/** The turn being played or chosen. */
export const turnShown = (view: BattleView, frame: BattleFrame): number =>
  frame.beat ? Math.max(1, frame.turn) : view.turn;

/** The turn, and how near sudden death is. */
export function TurnSign({ frame, children }: { frame: BattleFrame; children: ComponentChildren }) {
  const { view } = useSight();
  const t = hudTexts();
  const turn = turnShown(view, frame);
  const turnsLeft = view.rules.suddenDeathTurn - turn;
  return (
    <div class="turn-sign" data-testid="turn" data-turn={turn}>
      <small>{t.turn(turn)}</small>
      {children}
      {turnsLeft <= SUDDEN_DEATH_WARNING_TURNS && !frame.outcome && (
        <p class="sudden-death">{turnsLeft > 0 ? t.suddenDeathIn(turnsLeft) : t.suddenDeath}</p>
      )}
    </div>
  );
}
