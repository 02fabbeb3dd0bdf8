import "./replay.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { replayPath } from "../../../shared/protocol/pages.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/index.ts";
import { keepAwake } from "../../platform/device.ts";
import { currentHistoryEntry, replaceHistoryEntry } from "../../platform/history.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { useFileDrop } from "../../ui/use-file-drop.ts";
import { DuelReplayPlayer } from "./duel-player.tsx";
import {
  fetchReplay,
  readReplayFile,
  replayFaultOf,
  type LoadedReplay,
  type ReplayLoadFailure,
} from "./load.ts";
import { RaidReplayPlayer } from "./raid-player.tsx";
import { replayTexts } from "./texts.ts";
import { ReplayToolbar } from "./toolbar.tsx";

type State =
  | { name: "empty" | "loading" }
  | { name: "failed"; failure: ReplayLoadFailure }
  | { name: "open"; loaded: LoadedReplay; isStored: boolean };

/** Plays a stored replay, or without an id one from a file. */
export default function ReplayPage({ id, onBack }: { id: string | undefined; onBack: () => void }) {
  const t = replayTexts();
  const [state, setState] = useState<State>({ name: id ? "loading" : "empty" });
  const picker = useRef<HTMLInputElement>(null);
  const pick = () => picker.current?.click();
  /** Only the latest load's result is shown. */
  const latestLoad = useRef<Promise<unknown>>(undefined);

  async function load(loading: Promise<LoadedReplay | ReplayLoadFailure>, isStored: boolean): Promise<void> {
    latestLoad.current = loading;
    setState({ name: "loading" });
    const loaded = await loading;
    if (latestLoad.current !== loading) return;
    setState(
      typeof loaded === "string" ? { name: "failed", failure: loaded } : { name: "open", loaded, isStored },
    );
  }
  function fetchStored(): void {
    if (id) void load(fetchReplay(id, t.deletedName), true);
  }
  function openFile(file: File | undefined): void {
    if (!file) return;
    // The address would otherwise name another replay than the one on screen.
    replaceHistoryEntry(currentHistoryEntry(), replayPath());
    void load(readReplayFile(file, t.deletedName), false);
  }
  useLayoutEffect(() => {
    fetchStored();
    return () => (latestLoad.current = undefined);
  }, [id]);
  useEffect(() => (state.name === "open" ? keepAwake() : undefined), [state.name]);
  const isDropping = useFileDrop(openFile);

  function player({ loaded, isStored }: Extract<State, { name: "open" }>) {
    const { replay } = loaded;
    const tools = <ReplayToolbar {...loaded} {...{ isStored, onBack }} onOpenFile={pick} />;
    const onFault = (error: unknown) => setState({ name: "failed", failure: replayFaultOf(error) });
    return (
      <main key={loaded} class="replay" data-testid="replay">
        {replay.kind === "raid" ? (
          <RaidReplayPlayer {...{ replay, isStored, tools, onFault }} />
        ) : (
          <DuelReplayPlayer {...{ replay, isStored, tools }} />
        )}
      </main>
    );
  }

  const failure = state.name === "failed" ? state.failure : undefined;
  const [title, advice] = failure ? t.failures[failure] : t.invitation(REPLAY_EXTENSION);
  const canRetry = failure === "unreachable" || failure === "busy";
  return (
    <>
      {state.name === "open" ? (
        player(state)
      ) : (
        <Page title={t.title} onBack={onBack} testId="replay-page">
          {state.name === "loading" ? (
            <Loading />
          ) : (
            <div
              class="notice replay-notice"
              role={failure && "alert"}
              data-testid={failure ? "failed" : "no-replay"}
            >
              <ExtraIcon name="file" />
              <h2>{title}</h2>
              <p class="quiet">{advice}</p>
              <div class="row centred">
                {canRetry && (
                  <Button look="primary" onPress={fetchStored}>
                    {texts.value.retry}
                  </Button>
                )}
                <Button look={canRetry ? "plain" : "primary"} testId="open-file" onPress={pick}>
                  {t.openFile}
                </Button>
              </div>
            </div>
          )}
        </Page>
      )}
      {/* It names no type of file, since an iPhone greys out every file of a type that it does not know. */}
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          openFile(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {isDropping && <h2 class="overlay veiled drop-here">{t.dropHere}</h2>}
    </>
  );
}
