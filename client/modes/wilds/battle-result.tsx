import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { VictoryRewards, WildsBattleSnapshot } from "../../../shared/protocol/wilds-schema.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { useFocusOnChange } from "../../widgets/battle/keyboard.ts";
import { RewardLine } from "../../widgets/room/reward-line.tsx";
import { WeatherGoldModifier } from "../../widgets/weather/gold-modifier.tsx";
import { encounterName } from "./display-names.ts";
import { wildsTexts } from "./texts.ts";
import { trialInAddress } from "./use-trial.tsx";

interface Props {
  content: WildsContent;
  battle: WildsBattleSnapshot;
  ending: NonNullable<WildsBattleSnapshot["ending"]>;
  onDone: () => void;
  /** For a trial. */
  onAgain: () => void;
}

function BattleGains({
  content,
  spoils: { reward, recruit },
}: {
  content: WildsContent;
  spoils: VictoryRewards;
}) {
  const t = wildsTexts();
  const species = recruit && content.bestiary.species[recruit.species];
  return (
    <>
      {reward.levelAfter > reward.levelBefore && <p class="gain">{t.levelUp}</p>}
      {species && (
        <p class="gain" data-testid="recruit">
          <AffinityIcon affinity={species.affinity} />
          {(recruit.inReserve ? t.joinsReserve : t.joins)(inLanguage(species.names))}
        </p>
      )}
    </>
  );
}

/** How a battle ended, what its foe says to that, and what came of it. */
export function BattleResult({ content, battle, ending, onDone, onAgain }: Props) {
  const t = wildsTexts();
  const { outcome, dialogue, wokeAtCamp, isSaving, spoils } = ending;
  const encounter = content.encounters[battle.encounter];
  // On the title rather than a button, which a last hurried Enter would press.
  const elementRef = useFocusOnChange<HTMLElement>("", "h1");
  return (
    <section class="aftermath" data-testid="aftermath" data-outcome={outcome} ref={elementRef}>
      <h1 tabIndex={-1}>{t.outcomes[outcome]}</h1>
      <div class="panel sheet">
        <div class="told">
          {dialogue && (
            <p class="said" data-testid="said">
              {encounter?.trainer !== undefined && <b>{encounterName(content, battle.encounter)} </b>}
              {inLanguage(dialogue)}
            </p>
          )}
          {(isSaving || spoils) && (
            <div class="row earnings">
              <RewardLine reward={spoils?.reward} />
              {spoils && spoils.reward.gold > 0 && battle.view.sky && (
                <WeatherGoldModifier sky={battle.view.sky} />
              )}
            </div>
          )}
          {spoils && <BattleGains content={content} spoils={spoils} />}
          {wokeAtCamp && <p class="gain">{encounter?.healOnDefeat ? t.wakesHealed : t.wakesHurt}</p>}
          {!battle.target && <p class="quiet">{t.trial.nothingKept}</p>}
          {outcome === "FLED" && !dialogue && <p class="said">{t.gotAway}</p>}
        </div>
        <div class="stack">
          <Button look="primary" testId="go-on" disabled={isSaving} onPress={onDone}>
            {battle.target ? t.goOn : t.toValley}
          </Button>
          {!battle.target && trialInAddress() && (
            <Button icon="replay" testId="again" onPress={onAgain}>
              {t.trial.again}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
