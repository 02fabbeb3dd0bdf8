import { useEffect } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { settings } from "../../platform/settings.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { tvTexts } from "./texts.ts";

/** Tells a party's room whether its music is heard here. Until it is, the phones keep theirs. */
export function TvSound({ roomSession }: { roomSession?: RoomSession }) {
  useEffect(() => sound.start(), []);
  const isAudible = useSampledValue(() => sound.isAudible());
  const playing = isAudible && settings.value.music > 0;
  const { room, grant } = roomSession?.membership.value ?? {};
  // With each new socket too: the room forgets a screen that has dropped.
  useEffect(() => {
    if (room?.private && grant?.code) roomSession?.send("music", { playing });
  }, [playing, grant]);
  if (isAudible) return null;
  return (
    <p class="row sound-note" data-testid="sound-note">
      <Icon name="muted" /> {tvTexts().muted}
    </p>
  );
}
