import { BRAWL_SPEEDS } from "../../../../shared/brawl/playback.ts";
import type { RoomSession } from "../../../net/room-session.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { ExtraIcon } from "../../../ui/extra-icon.tsx";
import { AudienceButtonSlot } from "../../../widgets/audience/audience-slot.tsx";
import { CheerBar } from "../../../widgets/audience/cheer-bar.tsx";
import type { BrawlFeed } from "../feed.ts";
import { brawlTexts } from "../texts.ts";

interface Props {
  roomSession: RoomSession;
  feed: BrawlFeed;
}

const formatSpeed = (speed: number): string => `${formatNumber(speed)}×`;

function PlaybackButtons({ roomSession, feed }: Props) {
  const t = brawlTexts().arena;
  const playing = feed.playing.value;
  const disabled = !feed.playback.value;
  return (
    <>
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t.pause : t.play}
        testId="play"
        disabled={disabled}
        onPress={() => roomSession.send("play", { playing: !playing })}
      />
      <Button
        class="mirrored"
        label={t.step}
        testId="step"
        repeats
        disabled={disabled}
        onPress={() => roomSession.send("step")}
      >
        <ExtraIcon name="restart" />
      </Button>
      <select
        class="button"
        aria-label={t.speed}
        title={t.speed}
        data-testid="speed"
        value={feed.speed.value}
        onChange={({ currentTarget }) =>
          roomSession.send("speed", { speed: BRAWL_SPEEDS[currentTarget.selectedIndex] ?? 1 })
        }
        // Or the game's controls would take the arrows.
        onKeyDown={(event) => event.stopPropagation()}
      >
        {BRAWL_SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {formatSpeed(speed)}
          </option>
        ))}
      </select>
      <Button
        icon="skip"
        label={t.skip}
        testId="skip"
        disabled={disabled}
        onPress={() => roomSession.send("skip")}
      />
    </>
  );
}

export function HostControls({ roomSession, feed }: Props) {
  return (
    <>
      <div class="brawl-transport">
        {feed.playback.value?.isOver.value ? (
          <Button look="primary" testId="restart" onPress={() => roomSession.send("restart")}>
            {brawlTexts().arena.restart}
          </Button>
        ) : (
          <PlaybackButtons {...{ roomSession, feed }} />
        )}
      </div>
      <AudienceButtonSlot roomSession={roomSession} />
    </>
  );
}

export function SpectatorControls({ roomSession, feed }: Props) {
  const playback = feed.playback.value;
  const isUnderWay = playback?.displayedFight.value && !playback.isOver.value;
  const speed = feed.speed.value;
  const state = !feed.playing.value ? brawlTexts().arena.paused : speed !== 1 && formatSpeed(speed);
  return (
    <>
      <div class="brawl-transport">
        <CheerBar sender={roomSession} />
        {isUnderWay && state && (
          <p class="pill" role="status" data-testid="pace">
            {state}
          </p>
        )}
      </div>
      <AudienceButtonSlot roomSession={roomSession} />
    </>
  );
}
