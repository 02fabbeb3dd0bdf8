import { HERO_MEMBER_ID } from "../../../shared/content/wilds/types.ts";
import { EPILOGUE_ID } from "../../../shared/protocol/wilds-schema.ts";
import { reserveMembers, wildsParty } from "../../../shared/wilds/party.ts";
import { useBack } from "../../platform/back-button.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { useFocusOnChange } from "../../widgets/battle/keyboard.ts";
import { campaignEncounters, campaignScore } from "./campaign.ts";
import { memberName } from "./display-names.ts";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

/** The end of the campaign. The valley stays open. */
export function Epilogue({
  session,
  content,
  journey,
  status,
  onClose,
  onBack,
}: WildsProps & PageProps & { onClose: () => void }) {
  const t = wildsTexts().epilogue;
  const { hero, progress } = journey;
  const elementRef = useFocusOnChange<HTMLElement>("", "h1");
  const finishing = (then: () => void) => () => {
    session.roomSession.send("proceed", { battle: EPILOGUE_ID });
    then();
  };
  useBack(finishing(onClose));
  const companions = [...wildsParty({ content, progress }), ...reserveMembers({ content, progress })].filter(
    ({ id }) => id !== HERO_MEMBER_ID,
  );
  const figures = {
    encounters: campaignScore(campaignEncounters(content, status.standings)).join(" / "),
    wins: Object.values(progress.targets).reduce((sum, { wins }) => sum + wins, 0),
    level: hero.lvl,
  };
  return (
    <section class="overlay veiled epilogue" data-testid="epilogue" ref={elementRef}>
      <Icon name="crown" />
      <h1 tabIndex={-1}>{t.title}</h1>
      <p>{t.story(bidiIsolate(hero.name))}</p>
      <dl>
        {(["encounters", "wins", "level"] as const).map((name) => (
          <div key={name}>
            <dt class="quiet">{t[name]}</dt>
            <dd>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{companions.map(({ id }) => memberName(content, hero, id)).join(" · ")}</p>
      <div class="row centred">
        <Button look="primary" testId="go-on" onPress={finishing(onClose)}>
          {t.stay}
        </Button>
        <Button onPress={finishing(onBack)}>{texts.value.home}</Button>
      </div>
    </section>
  );
}
