import "./watch-page.css";
import { useRef, useState } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import type { LiveList, LiveMatch } from "../../../shared/protocol/live.ts";
import { FOLLOW_LIVE_CODE, tvPath } from "../../../shared/protocol/pages.ts";
import { lobbyTexts } from "../../modes/duel/lobby/texts.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { enterFullScreen } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { enterRoom, openPath, openReplay } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { CodeField } from "../../ui/code-field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Loading, Page, type PageProps } from "../../ui/page.tsx";
import { usePolledList } from "../../ui/use-polled.ts";
import { parseTypedRoom } from "../../widgets/room/typed-code.ts";
import { MatchCard } from "./match-card.tsx";
import { watchTexts } from "./texts.ts";

function open(room: KnownRoom): void {
  void enterFullScreen();
  enterRoom(room);
}

const watch = (code: string) => open({ kind: "watch", code });

const showOnTv = (code?: string) => openPath(tvPath(code));

/** Each match keeps its position, so that rows do not swap under a finger. */
function useStableOrder(matches: LiveMatch[]): LiveMatch[] {
  const order = useRef<string[]>([]);
  const byCode = new Map(matches.map((match) => [match.code, match]));
  order.current = [...new Set([...order.current, ...byCode.keys()])].filter((code) => byCode.has(code));
  return order.current.flatMap((code) => byCode.get(code) ?? []);
}

function LiveMatches() {
  const t = watchTexts();
  const { list, isStale } = usePolledList<LiveList>("/live");
  const matches = useStableOrder(list?.matches ?? []);
  return (
    <section class="matches">
      {isStale && (
        <p class="field-error" role="alert">
          {lobbyTexts().stale}
        </p>
      )}
      {!list && !isStale && <Loading />}
      {list?.matches.length === 0 && (
        <div class="notice" data-testid="no-matches">
          <Icon name="eye" />
          <h2>{t.nothing}</h2>
          <p class="quiet">{t.nothingHelp}</p>
          <Button look="gold" onPress={() => enterRoom({ kind: "quick" })}>
            {texts.value.playRaid}
          </Button>
        </div>
      )}
      {matches.map((match) => (
        <MatchCard key={match.code} match={match} onEnter={open} />
      ))}
    </section>
  );
}

function WatchByCode() {
  const t = texts.value;
  const [typed, setTyped] = useState("");
  const [isRefused, setIsRefused] = useState(false);
  const submit = (show: (code: string) => void) => () => {
    const room = parseTypedRoom(typed, "watch");
    if (room) show(room.code);
    else setIsRefused(true);
  };
  return (
    <CodeField
      label={t.roomCode}
      value={typed}
      onInput={setTyped}
      onSubmit={submit(watch)}
      help={isRefused ? t.codeHelp(ROOM_CODE_LENGTH) : watchTexts().codeHelp}
      isRefused={isRefused}
      autofocus={false}
    >
      <Button look="gold" icon="eye" label={t.watch} onPress={submit(watch)} />
      <Button icon="screen" label={watchTexts().showCode} onPress={submit(showOnTv)} />
    </CodeField>
  );
}

export default function WatchPage({ onBack }: PageProps) {
  const t = watchTexts();
  return (
    <Page
      title={t.title}
      onBack={onBack}
      coversScene
      class="watch-page"
      testId="live-list"
      action={
        <Button icon="replay" testId="open-replay-file" onPress={() => openReplay()}>
          {t.openReplay}
        </Button>
      }
    >
      <LiveMatches />
      <aside class="stack">
        <WatchByCode />
        <div class="stack">
          <h2 class="row">
            <Icon name="screen" /> {t.tv}
          </h2>
          <p class="quiet">{t.tvHelp}</p>
          <div class="row">
            <Button testId="screen-host" onPress={() => showOnTv()}>
              {t.hostRaid}
            </Button>
            <Button testId="screen-live" onPress={() => showOnTv(FOLLOW_LIVE_CODE)}>
              {t.followLive}
            </Button>
          </div>
        </div>
      </aside>
    </Page>
  );
}
