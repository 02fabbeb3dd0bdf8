import "./raid-spectator.css";
import { useCallback, useRef, useState, useLayoutEffect } from "preact/hooks";
import { metres } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { FightBanner } from "../../modes/raid/hud/feedback.tsx";
import { HeroMarkers } from "../../modes/raid/hud/markers.tsx";
import type { ShownSignal } from "../../net/room-session.ts";
import { settings } from "../../platform/settings.ts";
import {
  useCameraSource,
  useRaidFrame,
  type DrawnRaidFrame,
  type RaidPlaybackState,
} from "../../render/raid-frame-source.ts";
import { WeatherNotice } from "../../widgets/weather/notice.tsx";
import { RaidWeather } from "../../widgets/weather/raid-weather.tsx";
import { followableFighters, heroKey } from "../camera/raid-bounds.ts";
import { RaidSpectatorCamera } from "../camera/raid-camera.ts";
import { CreatureBars, DamageMeter, HeroBars, BossTile } from "./raid-bars.tsx";
import { RaidEventLog } from "./raid-event-log.tsx";
import { RunOverlay } from "./run-spectator.tsx";
import { SpectatorLayout, type SpectatorSlots } from "./spectator-layout.tsx";

interface Props extends SpectatorSlots {
  /** For the bars. The camera and the event log take every frame from the loop. */
  frame: RaidFrame;
  /** The players' pings and emotes. */
  signals?: ShownSignal[];
  /** In a replay: the frames that led to the one being shown, for the event log after a seek. */
  history?: () => RaidFrame[];
  /** Each new one turns the camera to the hero in that seat, or else gives it to the director. */
  follows?: { seat: number | undefined };
}

/** A raid as a spectator sees it, live or in a replay: the cameras, every bar, the damage meter and the event log. */
export function RaidSpectator({ frame, signals = [], history, follows, children, ...slots }: Props) {
  const [camera] = useState(() => new RaidSpectatorCamera());
  const { controller } = camera;
  const aim = (instant: RaidPlaybackState, seconds: number) =>
    camera.aim(instant, seconds, settings.peek().reducedMotion);
  useCameraSource(useCallback(aim, []));
  useLayoutEffect(() => {
    const seat = follows?.seat;
    controller.choose(seat === undefined ? { name: "director" } : { name: "follow", fighter: heroKey(seat) });
  }, [follows]);

  const drawn = useRef<DrawnRaidFrame>(undefined);
  useRaidFrame((latest) => (drawn.current = latest));
  function* places() {
    if (!drawn.current) return;
    for (const [key, { x, z, height }] of followableFighters(drawn.current.frame))
      yield [key, drawn.current.project({ x: metres(x), y: metres(z) }, metres(height * 0.4))] as const;
  }

  return (
    <SpectatorLayout
      {...slots}
      {...{ controller, places }}
      kind="raid"
      under={
        <>
          <HeroMarkers frame={frame} seat={undefined} signals={signals} />
          <FightBanner />
          <WeatherNotice sky={frame.sky} />
        </>
      }
      top={<BossTile {...{ frame, controller }} />}
      left={<HeroBars {...{ frame, controller }} />}
      right={
        <>
          <RaidWeather frame={frame} isTv={slots.isTv} />
          <DamageMeter frame={frame} />
        </>
      }
      over={<CreatureBars {...{ frame, controller }} />}
      feed={<RaidEventLog {...{ frame, history }} />}
    >
      {frame.run && <RunOverlay frame={frame} run={frame.run} />}
      {children}
    </SpectatorLayout>
  );
}
