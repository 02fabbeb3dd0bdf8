import "./run-choice.css";
import { useState } from "preact/hooks";
import { rungOf, withIdsIn } from "../../../shared/descent/state.ts";
import type { RunChoice } from "../../../shared/protocol/descent.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import type { RunView } from "../../../shared/view/run-view.ts";
import { fetchDaily } from "../../net/daily.ts";
import { profileRequest } from "../../net/profile-api.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { handicapSentence } from "./boon-texts.ts";
import { descentTexts } from "./texts.ts";

async function loadChoices() {
  const [{ handicaps }, profile] = await Promise.all([fetchDaily(), profileRequest<Profile>("")]);
  return { handicaps, hasWon: !!profile.counts.runs };
}

interface Props {
  first: RunChoice;
  onChoose: (choice: RunChoice) => void;
  onClose: () => void;
}

export function RunChoiceDialog({ first, onChoose, onClose }: Props) {
  const t = descentTexts();
  const { value, failure, retry } = useLoaded(loadChoices);
  const [daily, setDaily] = useState(first.daily);
  const [taken, setTaken] = useState(first.handicaps);
  const toggle = (id: string) =>
    setTaken(taken.includes(id) ? taken.filter((each) => each !== id) : [...taken, id]);
  const rung = rungOf(withIdsIn(value?.handicaps ?? [], taken));
  const go = (
    <Button look="gold" testId="start-run" onPress={() => onChoose({ daily, handicaps: daily ? [] : taken })}>
      {daily ? t.go : `${t.go} · ${t.rung(rung)}`}
    </Button>
  );
  const handicaps = value && (
    <div class="tabs handicaps">
      {value.handicaps.map((handicap) => (
        <Button
          key={handicap.id}
          testId={`handicap-${handicap.id}`}
          pressed={taken.includes(handicap.id)}
          disabled={!value.hasWon && !taken.includes(handicap.id)}
          onPress={() => toggle(handicap.id)}
        >
          <b class="weight">+{handicap.weight}</b>
          <span>
            <bdi>{inLanguage(handicap.names)}</bdi>
            <small>{handicapSentence(handicap)}</small>
          </span>
        </Button>
      ))}
    </div>
  );
  return (
    <Dialog title={t.chooseRun} action={go} onClose={onClose}>
      <div class="stack">
        <Tabs
          label={t.chooseRun}
          options={["daily", "freeRun"] as const}
          value={daily ? "daily" : "freeRun"}
          onChange={(kind) => setDaily(kind === "daily")}
          renderOption={(kind) => t[kind]}
        />
        <p class="row quiet" role="status">
          {!daily && value?.hasWon === false && <Icon name="lock" />}
          {daily ? t.dailyHelp : value?.hasWon === false ? t.locked : t.freeHelp}
        </p>
        {!daily && (handicaps ?? (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />))}
      </div>
    </Dialog>
  );
}

/** For a party's host. `onChosen` follows the message. */
export function RunChoiceButton(props: { run: RunView; sender: MessageSender; onChosen?: () => void }) {
  const { run, sender, onChosen } = props;
  const [isOpen, setOpen] = useState(false);
  function choose(choice: RunChoice): void {
    setOpen(false);
    if (sender.send("descent", choice)) onChosen?.();
  }
  const first = { daily: !!run.day, handicaps: run.handicaps.map(({ id }) => id) };
  return (
    <>
      <Button
        icon="stairs"
        label={descentTexts().chooseRun}
        testId="choose-run"
        onPress={() => setOpen(true)}
      />
      {isOpen && <RunChoiceDialog first={first} onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}
