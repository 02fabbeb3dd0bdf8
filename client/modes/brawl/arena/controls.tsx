import { SPEEDS } from "../../../../shared/brawl/script.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { AudienceSlot } from "../../../widgets/audience/audience-slot.tsx";
import type { RoomSession } from "../../../net/room-session.ts";
import { Glyph } from "../../../ui/glyph.tsx";
import { Button } from "../../../ui/button.tsx";
import { CheerBar } from "../../../widgets/audience/cheer-bar.tsx";
import type { BrawlFeed } from "../feed.ts";
import { brawlTexts } from "../texts.ts";

interface Props {
  roomSession: RoomSession;
  feed: BrawlFeed;
}

const times = (speed: number): string => `${formatNumber(speed)}×`;

function Transport({ roomSession, feed }: Props) {
  const t = brawlTexts().arena;
  const playing = feed.playing.value;
  const disabled = !feed.show.value;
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
        <Glyph name="restart" />
      </Button>
      <select
        class="button"
        aria-label={t.speed}
        title={t.speed}
        data-testid="speed"
        value={feed.speed.value}
        onChange={({ currentTarget }) =>
          roomSession.send("speed", { speed: SPEEDS[currentTarget.selectedIndex] ?? 1 })
        }
        // Or the game's controls would take the arrows.
        onKeyDown={(event) => event.stopPropagation()}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {times(speed)}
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
        {feed.show.value?.isOver.value ? (
          <Button look="primary" testId="restart" onPress={() => roomSession.send("restart")}>
            {brawlTexts().arena.restart}
          </Button>
        ) : (
          <Transport {...{ roomSession, feed }} />
        )}
      </div>
      <AudienceSlot roomSession={roomSession} />
    </>
  );
}

export function ViewerControls({ roomSession, feed }: Props) {
  const show = feed.show.value;
  const isUnderWay = show?.staged.value && !show.isOver.value;
  const speed = feed.speed.value;
  const state = !feed.playing.value ? brawlTexts().arena.paused : speed !== 1 && times(speed);
  return (
    <>
      <div class="brawl-transport">
        <CheerBar link={roomSession} />
        {isUnderWay && state && (
          <p class="pill" role="status" data-testid="pace">
            {state}
          </p>
        )}
      </div>
      <AudienceSlot roomSession={roomSession} />
    </>
  );
}
