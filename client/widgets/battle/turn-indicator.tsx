import type { ComponentChildren } from "preact";
import type { BattleView } from "../../../shared/battle/view.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { useHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";

const SUDDEN_DEATH_WARNING_TURNS = 3;

/** The turn being played or chosen. */
export const displayedTurn = (view: BattleView, frame: BattleFrame): number =>
  frame.beat ? Math.max(1, frame.turn) : view.turn;

/** The turn, and how near sudden death is. */
export function TurnIndicator({ frame, children }: { frame: BattleFrame; children: ComponentChildren }) {
  const { view } = useHudContext();
  const t = battleHudTexts();
  const turn = displayedTurn(view, frame);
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
