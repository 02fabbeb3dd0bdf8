import { useEffect } from "preact/hooks";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { BattleHud } from "../../widgets/battle/battle-hud.tsx";
import type { ChoiceRequest } from "../../widgets/battle/use-choice-draft.ts";
import { WaitingNotice } from "../../widgets/battle/waiting-notice.tsx";
import { BattleResult } from "./battle-result.tsx";
import { encounterName } from "./display-names.ts";
import type { WildsBattle, WildsSession } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import { removeTrialFromAddress } from "./use-trial.tsx";
import type { WildsProps } from "./wilds-props.ts";

function choiceRequestOf(
  session: WildsSession,
  { id, step, ending, waitsForFoes }: WildsBattle,
): ChoiceRequest | undefined {
  if (ending || waitsForFoes || session.reconnecting.value) return undefined;
  return {
    side: 0,
    key: `${step} ${session.answerResets.value}`,
    onAnswer: (choices) => void session.roomSession.send("answer", { battle: id, step, choices }),
  };
}

/** An encounter, in the duel's battle view. */
export function WildsBattleScreen(props: WildsProps & { battle: WildsBattle; onMenu: () => void }) {
  const t = wildsTexts();
  const { session, content, journey, battle, onMenu } = props;
  const { playback, view, log, ending, target } = battle;
  const request = choiceRequestOf(session, battle);
  const isChoosing = request !== undefined && !playback.isPlaying;
  useEffect(() => (isChoosing ? playBattleCue("yourTurn") : undefined), [isChoosing, battle.step]);

  const proceed = () => session.roomSession.send("proceed", { battle: battle.id });
  function toValley(): void {
    if (!target) removeTrialFromAddress();
    proceed();
  }
  return (
    <div class="wilds-battle" data-testid="wilds-battle">
      <BattleHud
        {...{ playback, view, log, request }}
        side={0}
        noCrowd
        owners={[journey.hero.name, encounterName(content, battle.encounter)]}
        details={[!target && <span class="trial-tag">{t.trial.tag}</span>]}
        idle={battle.waitsForFoes && <WaitingNotice text={t.foeThinks} />}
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
        {ending && !playback.isPlaying && (
          <BattleResult {...{ content, battle, ending }} onDone={toValley} onAgain={proceed} />
        )}
      </BattleHud>
    </div>
  );
}
