import "./lobby.css";
import { useState } from "preact/hooks";
import { AI_LEVEL_NAMES } from "../../../../shared/battle/ai/levels.ts";
import { DUEL_FORMAT_NAMES, TEAM_CHOICES } from "../../../../shared/duel/formats.ts";
import type { Lobby } from "../../../../shared/protocol/lobby.ts";
import type { Destination, NewDuel } from "../../../platform/destination.ts";
import { enterFullScreen } from "../../../platform/device.ts";
import { duelTerms } from "../../../platform/language/duels.ts";
import { texts } from "../../../platform/language/index.ts";
import { pageTitle } from "../../../platform/language/page-titles.ts";
import { enterRoom } from "../../../platform/navigation.ts";
import { loadStored, saveStored } from "../../../platform/storage.ts";
import { Button } from "../../../ui/button.tsx";
import { Page, type PageProps } from "../../../ui/page.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { usePolledList } from "../../../ui/use-polled.ts";
import { CodeDialog } from "../../../widgets/room/code-dialog.tsx";
import { TeamSaveNotice } from "../../../widgets/team/save-notice.tsx";
import { isTeamUnsaved } from "../../../widgets/team/saved-team.ts";
import { TeamSummary } from "../../../widgets/team/team-summary.tsx";
import { PublicDuelList } from "./duel-list.tsx";
import { lobbyTexts } from "./texts.ts";

function play(destination: Destination): void {
  void enterFullScreen();
  enterRoom(destination);
}

/** One of `options`, the first by default, kept for the next visit. */
function useStoredChoice<Value extends string>(key: string, options: readonly [Value, ...Value[]]) {
  const [value, setValue] = useState(
    () => options.find((option) => option === loadStored(key)) ?? options[0],
  );
  function onChange(next: Value): void {
    saveStored(key, next);
    setValue(next);
  }
  return { options, value, onChange };
}

export default function DuelLobby({ onBack }: PageProps) {
  const t = lobbyTexts();
  const { formats, botLevels, randomTeams } = duelTerms();
  const live = usePolledList<Lobby>("/duels");
  const level = useStoredChoice("botLevel", AI_LEVEL_NAMES);
  const format = useStoredChoice("duelFormat", DUEL_FORMAT_NAMES);
  const teams = useStoredChoice("duelTeams", TEAM_CHOICES);
  const isDealt = teams.value === "random";
  const [dialog, setDialog] = useState<"code">();
  const against = (opponent: NewDuel["opponent"]) => () =>
    play({ kind: "duel", opponent, format: format.value, teams: teams.value });
  const queued = live.list?.queued ?? 0;

  return (
    <Page
      title={pageTitle("duel")}
      onBack={onBack}
      coversScene
      class="lobby"
      testId="duel-lobby"
      action={<Button onPress={() => setDialog("code")}>{texts.value.haveCode}</Button>}
    >
      <div class="ways-in">
        <Button
          look="primary"
          icon="trophy"
          class="ranked"
          testId="play-ranked"
          disabled={isTeamUnsaved.value}
          onPress={() => play({ kind: "queue" })}
        >
          <span>
            {t.ranked}
            <small>{queued > 0 ? t.queued(queued) : t.rankedHelp}</small>
          </span>
        </Button>
        <TeamSummary format={format.value} />
        <TeamSaveNotice />
        <div class="friendly">
          <div class="row tabs">
            <Tabs {...format} label={t.format} renderOption={(name) => formats[name]} />
            <Button
              class="random-teams"
              testId="random-teams"
              pressed={isDealt}
              onPress={() => teams.onChange(isDealt ? "own" : "random")}
            >
              {randomTeams}
            </Button>
          </div>
          <div class="row">
            <Button
              look="gold"
              testId="play-duel-bot"
              disabled={isTeamUnsaved.value}
              onPress={against(level.value)}
            >
              {t.bot}
            </Button>
            <Tabs {...level} label={t.botLevel} renderOption={(name) => botLevels[name]} />
          </div>
          <div class="row">
            <Button icon="qr" testId="challenge" onPress={against("friend")}>
              {t.friend}
            </Button>
            <Button icon="party" testId="open-table" onPress={against("anyone")}>
              {t.table}
            </Button>
          </div>
        </div>
      </div>
      <PublicDuelList {...live} onEnter={play} />
      {dialog === "code" && <CodeDialog onEnter={play} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
