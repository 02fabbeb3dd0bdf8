import { HERO_MEMBER } from "../../../shared/content/wilds/types.ts";
import { EPILOGUE } from "../../../shared/protocol/wilds-schema.ts";
import { partyOf, reserveOf } from "../../../shared/wilds/party.ts";
import { useBack } from "../../platform/back-button.ts";
import { useFocusOnChange } from "../../widgets/battle/keys.ts";
import { isolated, texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { chaptersOf, scoreOf } from "./campaign.ts";
import { memberName } from "./naming.ts";
import type { Scope } from "./scope.ts";
import { wildsTexts } from "./texts.ts";
import type { PageProps } from "../../ui/page.tsx";

/** The end of the campaign. The valley stays open. */
export function Epilogue({
  session,
  content,
  journey,
  outlook,
  onClose,
  onBack,
}: Scope & PageProps & { onClose: () => void }) {
  const t = wildsTexts().epilogue;
  const { hero, progress } = journey;
  const holder = useFocusOnChange<HTMLElement>("", "h1");
  const finishing = (then: () => void) => () => {
    session.roomSession.send("proceed", { battle: EPILOGUE });
    then();
  };
  useBack(finishing(onClose));
  const companions = [...partyOf({ content, progress }), ...reserveOf({ content, progress })].filter(
    ({ id }) => id !== HERO_MEMBER,
  );
  const figures = {
    encounters: scoreOf(chaptersOf(content, outlook.standings)).join(" / "),
    wins: Object.values(progress.targets).reduce((sum, { wins }) => sum + wins, 0),
    level: hero.lvl,
  };
  return (
    <section class="overlay veiled epilogue" data-testid="epilogue" ref={holder}>
      <Icon name="crown" />
      <h1 tabIndex={-1}>{t.title}</h1>
      <p>{t.story(isolated(hero.name))}</p>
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
