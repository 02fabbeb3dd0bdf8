import { useEffect } from "preact/hooks";
import { battleCue } from "../../widgets/battle/battle-canvas.tsx";
import { BattleHud } from "../../widgets/battle/battle-hud.tsx";
import type { Question } from "../../widgets/battle/use-draft.ts";
import { Waiting } from "../../widgets/battle/waiting.tsx";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Aftermath } from "./aftermath.tsx";
import { encounterName } from "./naming.ts";
import type { Scope } from "./scope.ts";
import type { Battle, WildsSession } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import { forgetTrial } from "./use-trial.tsx";

function questionOf(session: WildsSession, { id, step, ending, waitsForFoes }: Battle): Question | undefined {
  if (ending || waitsForFoes || session.reconnecting.value) return undefined;
  return {
    side: 0,
    key: `${step} ${session.doubts.value}`,
    onAnswer: (choices) => void session.roomSession.send("answer", { battle: id, step, choices }),
  };
}

/** An encounter, in the duel's battle view. */
export function BattleScreen(props: Scope & { battle: Battle; onMenu: () => void }) {
  const t = wildsTexts();
  const { session, content, journey, battle, onMenu } = props;
  const { show, view, log, ending, target } = battle;
  const question = questionOf(session, battle);
  const isChoosing = question !== undefined && !show.isPlaying;
  useEffect(() => (isChoosing ? battleCue("yourTurn") : undefined), [isChoosing, battle.step]);

  const proceed = () => session.roomSession.send("proceed", { battle: battle.id });
  function toValley(): void {
    if (!target) forgetTrial();
    proceed();
  }
  return (
    <div class="wilds-battle" data-testid="wilds-battle">
      <BattleHud
        {...{ show, view, log, question }}
        side={0}
        deserted
        owners={[journey.hero.name, encounterName(content, battle.encounter)]}
        details={[!target && <span class="trial-tag">{t.trial.tag}</span>]}
        idle={battle.waitsForFoes && <Waiting text={t.foeThinks} />}
        choiceTestId="wilds-choice"
        onMenu={onMenu}
        tools={
          <>
            <Button icon="menu" label={texts.value.menu} testId="menu" onPress={onMenu} />
            {!target && !ending && (
              <Button icon="close" label={t.trial.end} testId="end-trial" onPress={toValley} />
            )}
          </>
        }
      >
        {ending && !show.isPlaying && (
          <Aftermath {...{ content, battle, ending }} onDone={toValley} onAgain={proceed} />
        )}
      </BattleHud>
    </div>
  );
}
