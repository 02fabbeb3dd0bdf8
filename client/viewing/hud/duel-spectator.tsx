import "../../widgets/battle/battle-hud.css";
import "./duel-spectator.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Side } from "../../../shared/battle/fighter.ts";
import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { BattleCanvas, type DrawnBattleFrame } from "../../widgets/battle/battle-canvas.tsx";
import {
  withVerdict,
  type BattleFrameSource,
  type BattleVerdict,
} from "../../widgets/battle/battle-playback.ts";
import { FighterDialog } from "../../widgets/battle/fighter-dialog.tsx";
import { HudContext } from "../../widgets/battle/hud-context.ts";
import { battleHudTexts } from "../../widgets/battle/hud-texts.ts";
import { BattleLogDialog, ScreenReaderLog } from "../../widgets/battle/log.tsx";
import { TurnIndicator } from "../../widgets/battle/turn-indicator.tsx";
import { useBattleLog, type BattleLogProps } from "../../widgets/battle/use-battle-log.ts";
import { BattleWeather } from "../../widgets/weather/battle-weather.tsx";
import { WeatherNotice } from "../../widgets/weather/notice.tsx";
import { useWeatherSound } from "../../widgets/weather/use-weather-sound.ts";
import { DuelSpectatorCamera, fighterKey } from "../camera/duel-camera.ts";
import { SpectatorLayout, type SpectatorSlots } from "./spectator-layout.tsx";
import { TeamPanel } from "./team-panel.tsx";

const FEED_LINES = 4;

interface Props extends SpectatorSlots, Omit<BattleLogProps, "side"> {
  playback: BattleFrameSource;
  /** Beside each owner's name, by side. */
  details?: readonly ComponentChildren[];
  /** Beside the turn's number. */
  clock?: ComponentChildren;
  /** Under the feed, while there is nothing to play. */
  idle?: ComponentChildren;
  verdict?: BattleVerdict;
}

/** A duel as a spectator sees it, live or in a replay: the cameras, both teams and the log. */
export function DuelSpectator({
  playback,
  log,
  view,
  owners,
  notes,
  details,
  clock,
  idle,
  verdict,
  ...slots
}: Props) {
  const { hud, lines } = useBattleLog(playback, { log, view, owners, notes, side: undefined });
  const [camera] = useState(() => new DuelSpectatorCamera());
  const { controller } = camera;
  const [dialog, setDialog] = useState<"log" | number>();
  const close = () => setDialog(undefined);
  const frame = playback.frame.value;
  useWeatherSound(frame.sky);
  // The verdict then takes the weather's place.
  const isOver = verdict !== undefined && !frame.beat;
  const shownLog = log.slice(0, playback.shownEventCount.value);

  const drawn = useRef<DrawnBattleFrame>(undefined);
  const places = () =>
    frame.fighters.flatMap(({ id }) => {
      const { head, feet } = drawn.current?.place(id) ?? {};
      return head && feet ? [[fighterKey(id), { x: feet.x, y: (head.y + feet.y) / 2 }] as const] : [];
    });
  const team = (side: Side) => (
    <TeamPanel {...{ side, frame, shownLog, controller }} detail={details?.[side]} onInspect={setDialog} />
  );

  return (
    <HudContext.Provider value={hud}>
      <BattleCanvas
        side={0}
        next={(deltaMs) => withVerdict(playback.next(deltaMs), verdict)}
        spectatorCamera={(field, seconds) => camera.aim(field, seconds, settings.peek().reducedMotion)}
        highlighted={frame.fighters
          .map(({ id }) => id)
          .filter((id) => fighterKey(id) === controller.followed)}
        onDrawn={(latest) => (drawn.current = latest)}
      />
      <SpectatorLayout
        {...slots}
        {...{ controller, places }}
        kind="duel"
        top={
          <>
            <TurnIndicator frame={frame}>{clock}</TurnIndicator>
            {!slots.isTv && (
              <Button
                icon="book"
                label={battleHudTexts().log}
                testId="open-log"
                onPress={() => setDialog("log")}
              />
            )}
          </>
        }
        under={<div aria-hidden="true">{frame.sky && <WeatherNotice sky={frame.sky} />}</div>}
        over={!isOver && <BattleWeather frame={frame} isTv={slots.isTv} />}
        left={team(0)}
        right={team(1)}
        feed={
          <>
            <div class="feed" aria-hidden="true" data-testid="feed">
              {lines
                .filter(({ isHeading }) => !isHeading)
                .slice(-FEED_LINES)
                .map(({ index, text, side }) => (
                  <p key={index} class={side === undefined ? "" : hud.sideClass(side)}>
                    {text}
                  </p>
                ))}
            </div>
            {!frame.beat && !verdict && idle}
          </>
        }
      />
      <ScreenReaderLog key={playback} lines={lines} />
      {dialog === "log" && <BattleLogDialog lines={lines} onClose={close} />}
      {typeof dialog === "number" && <FighterDialog first={dialog} frame={frame} onClose={close} />}
    </HudContext.Provider>
  );
}
