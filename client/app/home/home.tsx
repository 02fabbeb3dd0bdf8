import "./home.css";
import { useState } from "preact/hooks";
import { PAGE_NAMES, type PageName } from "../../../shared/protocol/pages.ts";
import type { Destination } from "../../platform/destination.ts";
import { enterFullScreen } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { enterRoom } from "../../platform/navigation.ts";
import { isOffline } from "../../platform/release.ts";
import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { PlayAsteroidsButton } from "../../ui/play-asteroids-button.tsx";
import { RecoveryKeyButton } from "../../widgets/recovery-key/recovery-key-offer.tsx";
import { CodeDialog } from "../../widgets/room/code-dialog.tsx";
import { chooseLanguage } from "../../widgets/settings/choose-language.ts";
import { NameField } from "../../widgets/settings/name-field.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { DailyWinners } from "./daily-winners.tsx";
import { PageButtons } from "./page-buttons.tsx";
import { RejoinNotice } from "./rejoin-notice.tsx";
import { useAddressParam } from "../../platform/address-params.ts";
import { DeferredBossPicker } from "../../widgets/bosses/deferred-picker.tsx";

const MODES: readonly PageName[] = ["descent", "duel", "watch"];
const REFERENCES: readonly PageName[] = ["hero", "leaderboard", "bestiary"];
/** These are one tap further. */
const OTHER_GAMES = PAGE_NAMES.filter((name) => ![...MODES, ...REFERENCES].includes(name));

function play(destination: Destination): void {
  void enterFullScreen();
  enterRoom(destination);
}

export function HomePage() {
  const [dialog, setDialog] = useState<"code" | "settings" | "games">();
  const close = () => setDialog(undefined);
  // The picker is open while there is one, even if it is empty.
  const [boss, setBoss] = useAddressParam("boss", String);
  const t = texts.value;
  const otherLanguage = settings.value.language === "fr" ? "en" : "fr";

  return (
    <main class="home">
      <div class="home-menu">
        <header>
          <h1 class="logo">
            down<b>World</b>
          </h1>
          <h2>{t.raidTitle}</h2>
          <p class="quiet">{t.tagline}</p>
        </header>
        <div class="raid-buttons">
          <Button look="primary" icon="sword" testId="play-raid" onPress={() => play({ kind: "quick" })}>
            {t.playRaid}
          </Button>
          <Button testId="other-bosses" onPress={() => setBoss("")}>
            {t.otherBosses}
          </Button>
        </div>
        <PageButtons pages={MODES} class="row modes" />
        <div class="row">
          <Button onPress={() => play({ kind: "host" })}>{t.playWithFriends}</Button>
          <Button onPress={() => setDialog("code")}>{t.haveCode}</Button>
        </div>
        <NameField />
        <div class="page-buttons">
          {!isOffline.value && <DailyWinners />}
          <PageButtons pages={REFERENCES} class="references">
            <Button icon="plus" testId="more-games" onPress={() => setDialog("games")}>
              {t.moreGames}
            </Button>
          </PageButtons>
        </div>
      </div>
      <nav class="corner row">
        <Button onPress={() => void chooseLanguage(otherLanguage)}>{otherLanguage.toUpperCase()}</Button>
        <Button icon="sliders" label={t.settings.title} onPress={() => setDialog("settings")} />
      </nav>
      <aside class="home-notices">
        {isOffline.value && (
          <div class="panel offline" role="status" data-testid="offline">
            <b>{t.offline}</b>
            <PlayAsteroidsButton />
          </div>
        )}
        <RejoinNotice onEnter={play} />
        <RecoveryKeyButton />
      </aside>
      {boss !== undefined && (
        <DeferredBossPicker startsRaid chosen={boss} onChoose={setBoss} onClose={() => setBoss(undefined)} />
      )}
      {dialog === "code" && <CodeDialog onEnter={play} onClose={close} />}
      {dialog === "games" && (
        <Dialog title={t.moreGames} onClose={close}>
          <PageButtons pages={OTHER_GAMES} class="games" />
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </main>
  );
}
