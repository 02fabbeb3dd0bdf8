import "./descent-page.css";
import { useEffect, useState } from "preact/hooks";
import { DAILY_RUN, type Daily } from "../../../shared/protocol/descent.ts";
import { fetchDaily } from "../../net/daily.ts";
import type { NewRun } from "../../platform/destination.ts";
import { enterFullScreen } from "../../platform/device.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { enterRoom } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { LoadFailed, Loading, Page, type PageProps } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BossArt } from "../../widgets/bosses/boss-art.tsx";
import { BoonLine } from "../../widgets/descent/boon-card.tsx";
import { RunChoiceDialog } from "../../widgets/descent/run-choice.tsx";
import { descentTexts } from "../../widgets/descent/texts.ts";
import { DailyBoards } from "./daily-boards.tsx";

const MINUTE_MS = 60_000;

function play(run: NewRun): void {
  void enterFullScreen();
  enterRoom(run);
}

/** Counts down, and calls `onEnd` when the day is over. */
function TimeLeft({ daily, onEnd }: { daily: Daily; onEnd: () => void }) {
  const [endsAt] = useState(Date.now() + daily.endsInMs);
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    if (now >= endsAt) return onEnd();
    const timer = setTimeout(() => setNow(Date.now()), Math.min(MINUTE_MS, endsAt - now + 1000));
    return () => clearTimeout(timer);
  }, [now]);
  const minutes = Math.max(1, Math.ceil((endsAt - now) / MINUTE_MS));
  return <small class="quiet">{descentTexts().endsIn(Math.floor(minutes / 60), minutes)}</small>;
}

function Today({ daily, onEnd }: { daily: Daily; onEnd: () => void }) {
  const t = descentTexts();
  return (
    <section class="today" data-testid="daily">
      <header>
        <h2>{t.daily}</h2>
        <TimeLeft {...{ daily, onEnd }} />
      </header>
      <p class="quiet pitch">{t.pitch}</p>
      <ol class="daily-bosses">
        {daily.labels.map((boss) => (
          <li key={boss.id}>
            <BossArt boss={boss} />
            <bdi class="clipped">{inLanguage(boss.names)}</bdi>
          </li>
        ))}
      </ol>
      {daily.twist && (
        <p class="twist">
          <small class="quiet">{t.twist}</small>
          <BoonLine boon={daily.twist} />
        </p>
      )}
      <div class="row">
        <Button look="primary" testId="play-daily" onPress={() => play({ kind: "daily" })}>
          {t.withAnyone}
        </Button>
        <Button testId="play-own-daily" onPress={() => play({ kind: "descent", ...DAILY_RUN })}>
          {t.ownParty}
        </Button>
      </div>
    </section>
  );
}

export default function DescentPage({ onBack }: PageProps) {
  const t = descentTexts();
  const { value: daily, failure, retry } = useLoaded(fetchDaily);
  const [isChoosing, setChoosing] = useState(false);
  const freeRun = daily && (
    <Button icon="stairs" testId="free-run" onPress={() => setChoosing(true)}>
      {t.freeRun}
    </Button>
  );
  return (
    <Page title={t.title} onBack={onBack} coversScene action={freeRun} testId="descent-page">
      {!daily && (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />)}
      {daily && (
        <div class="descent-page">
          <Today daily={daily} onEnd={retry} />
          <DailyBoards daily={daily} />
        </div>
      )}
      {isChoosing && (
        <RunChoiceDialog
          first={{ daily: false, handicaps: [] }}
          onChoose={(choice) => play({ kind: "descent", ...choice })}
          onClose={() => setChoosing(false)}
        />
      )}
    </Page>
  );
}
