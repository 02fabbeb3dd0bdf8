import "./battle-hud.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import type { PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { useBack } from "../../platform/back-button.ts";
import { vibrateIfEnabled } from "../../platform/haptics.ts";
import { Button } from "../../ui/button.tsx";
import { BattleWeather } from "../weather/battle-weather.tsx";
import type { WeatherMachine } from "../weather/machine.tsx";
import { WeatherNotice } from "../weather/notice.tsx";
import { useWeatherSound } from "../weather/use-weather-sound.ts";
import { BattleCanvas, type BattlePlaybackState } from "./battle-canvas.tsx";
import { withVerdict, type BattleVerdict, type LiveBattlePlayback } from "./battle-playback.ts";
import { CommandMenu } from "./command-menu.tsx";
import { FighterDialog } from "./fighter-dialog.tsx";
import { sideOfFighter } from "./fighter-lookup.ts";
import { HudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { useMenuKeys } from "./keyboard.ts";
import { BattleLogDialog, ScreenReaderLog, TurnCaptions, TurnRecap } from "./log.tsx";
import { likelyTurnOrder } from "./move-forecasts.ts";
import { TeamPreview } from "./team-preview.tsx";
import { TeamStatus } from "./team-status.tsx";
import { TurnIndicator } from "./turn-indicator.tsx";
import { useBattleLog, type BattleLogProps } from "./use-battle-log.ts";
import { useChoiceDraft, type ChoiceRequest } from "./use-choice-draft.ts";

const VIBRATION_MS: Partial<Record<BattleEvent["type"], number>> = { hit: 40, faint: 140 };

interface Props extends BattleLogProps {
  playback: LiveBattlePlayback;
  /** Shown once the playback has caught up. */
  request: ChoiceRequest | undefined;
  choiceTestId?: string;
  /** Beside each owner's name, by side. */
  details?: readonly ComponentChildren[];
  /** Under the turn's number. */
  clock?: ComponentChildren;
  /** Buttons, above the log's. */
  tools?: ComponentChildren;
  /** In place of the choices, while there is nothing to play or to choose. */
  idle?: ComponentChildren;
  verdict?: BattleVerdict;
  machine?: WeatherMachine;
  /** No crowd is drawn. */
  noCrowd?: boolean;
  /** Called on Escape when there is nothing to skip or undo. */
  onMenu: () => void;
  children?: ComponentChildren;
}

function vibrateForBeat({ event }: PlayingEvent, side: Side | undefined): void {
  const isMine = "fighter" in event && sideOfFighter(event.fighter) === side;
  const ms = "damage" in event && event.damage === 0 ? undefined : VIBRATION_MS[event.type];
  if (isMine && ms) vibrateIfEnabled(ms);
}

/** A turn-based battle of any kind: its scene, team status, choices, captions and log. */
export function BattleHud({ playback, view, log, side, owners, notes, request, verdict, ...props }: Props) {
  const { hud, lines } = useBattleLog(playback, { view, log, side, owners, notes });
  const { isPlaying } = playback;
  const frame = playback.frame.value;
  useWeatherSound(frame.sky);
  const isOpen = !isPlaying && !verdict;
  const draft = useChoiceDraft(hud.state, isPlaying ? undefined : request);
  const order = isOpen && view.phase === "acting" ? likelyTurnOrder(hud.state) : undefined;
  const [dialog, setDialog] = useState<"log" | number>();
  const close = () => setDialog(undefined);
  useLayoutEffect(close, [verdict !== undefined]);

  useBack(() => draft?.back?.(), draft?.back !== undefined);
  useMenuKeys({
    escape: isPlaying ? () => playback.catchUp() : (draft?.back ?? props.onMenu),
    l: () => setDialog("log"),
    i: () => setDialog(draft?.fighter?.id ?? frame.fighters[0]?.id),
  });

  function next(deltaMs: number): BattlePlaybackState {
    const instant = playback.next(deltaMs);
    for (const beat of instant.beats) vibrateForBeat(beat, side);
    return withVerdict(instant, verdict);
  }
  function pick(id: number): void {
    const aim = draft?.targets.find(({ target }) => target.id === id);
    if (aim) draft?.choose(aim.choice);
    else if (isOpen) setDialog(id);
  }
  const marked = draft?.targets.length ? draft.targets.map(({ target }) => target) : [draft?.fighter];
  const teamStatus = (of: Side) => (
    <TeamStatus side={of} frame={frame} order={order} detail={props.details?.[of]} onInspect={setDialog} />
  );

  return (
    <HudContext.Provider value={hud}>
      <BattleCanvas
        side={hud.leftSide}
        next={next}
        highlighted={marked.flatMap((fighter) => fighter?.id ?? [])}
        noCrowd={props.noCrowd}
        onPick={pick}
      />
      {isPlaying && <div class="tap-to-skip" data-skips onClick={() => playback.skipAhead()} />}
      <header class="plates">
        {teamStatus(hud.leftSide)}
        <TurnIndicator frame={frame}>{props.clock}</TurnIndicator>
        {teamStatus(otherSide(hud.leftSide))}
      </header>
      {isOpen && !log.some(({ type }) => type === "enter") && <TeamPreview onInspect={setDialog} />}
      {(isPlaying || !verdict) && (
        <div class="battle-weather">
          <BattleWeather frame={frame} machine={props.machine} />
        </div>
      )}
      {/* Screen readers get this from `ScreenReaderLog`. */}
      <div aria-hidden="true">{frame.sky && <WeatherNotice sky={frame.sky} />}</div>
      <footer class="battle-bar">
        {isOpen && <TurnRecap lines={lines} />}
        {isPlaying && <TurnCaptions lines={lines} onSkip={() => playback.catchUp()} />}
        {draft && <CommandMenu draft={draft} testId={props.choiceTestId} />}
        {isOpen && !draft && props.idle}
      </footer>
      {props.children}
      <nav class="battle-tools">
        {props.tools}
        <Button icon="book" label={battleHudTexts().log} testId="open-log" onPress={() => setDialog("log")} />
      </nav>
      <ScreenReaderLog key={playback} lines={lines} />
      {dialog === "log" && <BattleLogDialog lines={lines} onClose={close} />}
      {typeof dialog === "number" && <FighterDialog first={dialog} frame={frame} onClose={close} />}
    </HudContext.Provider>
  );
}
