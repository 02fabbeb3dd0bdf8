import "./battle-hud.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import type { Beat } from "../../../shared/view/battle-frame.ts";
import { useBack } from "../../platform/back-button.ts";
import { buzz } from "../../platform/haptics.ts";
import { Button } from "../../ui/button.tsx";
import { BattleWeather } from "../weather/battle-weather.tsx";
import type { Machine } from "../weather/machine.tsx";
import { WeatherNotice } from "../weather/notice.tsx";
import { useWeatherSound } from "../weather/use-weather-sound.ts";
import { turnOrder } from "./advice.ts";
import { BattleCanvas, type BattleInstant } from "./battle-canvas.tsx";
import { withVerdict, type BattleShow, type Verdict } from "./battle-show.ts";
import { Commands } from "./commands.tsx";
import { FighterDialog } from "./fighter-dialog.tsx";
import { hudTexts } from "./hud-texts.ts";
import { useKeys } from "./keys.ts";
import { LineUp } from "./line-up.tsx";
import { Captions, LiveLog, LogDialog, Recap } from "./log.tsx";
import { Plate } from "./plate.tsx";
import { sideOfId } from "./roster.ts";
import { SightContext } from "./sight.ts";
import { TurnSign } from "./turn-sign.tsx";
import { useDraft, type Question } from "./use-draft.ts";
import { useStory, type Telling } from "./use-story.ts";

const VIBRATION_MS: Partial<Record<BattleEvent["type"], number>> = { hit: 40, faint: 140 };

interface Props extends Telling {
  show: BattleShow;
  /** It is put once the playback has caught up. */
  question: Question | undefined;
  choiceTestId?: string;
  /** Beside each owner's name, by side. */
  details?: readonly ComponentChildren[];
  /** Under the turn's number. */
  clock?: ComponentChildren;
  /** Buttons, above the log's. */
  tools?: ComponentChildren;
  /** In place of the choices, while there is nothing to play or to choose. */
  idle?: ComponentChildren;
  verdict?: Verdict;
  machine?: Machine;
  /** No onlookers stand round the ring. */
  deserted?: boolean;
  /** For an Escape that has nothing to skip or to take back. */
  onMenu: () => void;
  children?: ComponentChildren;
}

function feel({ event }: Beat, side: Side | undefined): void {
  const isMine = "fighter" in event && sideOfId(event.fighter) === side;
  const ms = "damage" in event && event.damage === 0 ? undefined : VIBRATION_MS[event.type];
  if (isMine && ms) buzz(ms);
}

/** A turn-based battle of any kind: its scene, plates, choices, captions and log. */
export function BattleHud({ show, view, log, side, owners, notes, question, verdict, ...props }: Props) {
  const { sight, lines } = useStory(show, { view, log, side, owners, notes });
  const { isPlaying } = show;
  const frame = show.frame.value;
  useWeatherSound(frame.sky);
  const isOpen = !isPlaying && !verdict;
  const draft = useDraft(sight.state, isPlaying ? undefined : question);
  const order = isOpen && view.phase === "acting" ? turnOrder(sight.state) : undefined;
  const [dialog, setDialog] = useState<"log" | number>();
  const close = () => setDialog(undefined);
  useLayoutEffect(close, [verdict !== undefined]);

  useBack(() => draft?.back?.(), draft?.back !== undefined);
  useKeys({
    escape: isPlaying ? () => show.catchUp() : (draft?.back ?? props.onMenu),
    l: () => setDialog("log"),
    i: () => setDialog(draft?.fighter?.id ?? frame.fighters[0]?.id),
  });

  function next(deltaMs: number): BattleInstant {
    const instant = show.next(deltaMs);
    for (const beat of instant.beats) feel(beat, side);
    return withVerdict(instant, verdict);
  }
  function pick(id: number): void {
    const aim = draft?.targets.find(({ target }) => target.id === id);
    if (aim) draft?.choose(aim.choice);
    else if (isOpen) setDialog(id);
  }
  const marked = draft?.targets.length ? draft.targets.map(({ target }) => target) : [draft?.fighter];
  const plate = (of: Side) => (
    <Plate side={of} frame={frame} order={order} detail={props.details?.[of]} onInspect={setDialog} />
  );

  return (
    <SightContext.Provider value={sight}>
      <BattleCanvas
        side={sight.near}
        next={next}
        highlighted={marked.flatMap((fighter) => fighter?.id ?? [])}
        deserted={props.deserted}
        onPick={pick}
      />
      {isPlaying && <div class="tap-to-skip" data-skips onClick={() => show.skipAhead()} />}
      <header class="plates">
        {plate(sight.near)}
        <TurnSign frame={frame}>{props.clock}</TurnSign>
        {plate(otherSide(sight.near))}
      </header>
      {isOpen && !log.some(({ type }) => type === "enter") && <LineUp onInspect={setDialog} />}
      {(isPlaying || !verdict) && (
        <div class="battle-weather">
          <BattleWeather frame={frame} machine={props.machine} />
        </div>
      )}
      {/* The live log tells screen readers. */}
      <div aria-hidden="true">{frame.sky && <WeatherNotice sky={frame.sky} />}</div>
      <footer class="battle-bar">
        {isOpen && <Recap lines={lines} />}
        {isPlaying && <Captions lines={lines} onSkip={() => show.catchUp()} />}
        {draft && <Commands draft={draft} testId={props.choiceTestId} />}
        {isOpen && !draft && props.idle}
      </footer>
      {props.children}
      <nav class="battle-tools">
        {props.tools}
        <Button icon="book" label={hudTexts().log} testId="open-log" onPress={() => setDialog("log")} />
      </nav>
      <LiveLog key={show} lines={lines} />
      {dialog === "log" && <LogDialog lines={lines} onClose={close} />}
      {typeof dialog === "number" && <FighterDialog first={dialog} frame={frame} onClose={close} />}
    </SightContext.Provider>
  );
}
