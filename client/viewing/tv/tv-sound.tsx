import { useEffect } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { settings } from "../../platform/settings.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { tvTexts } from "./texts.ts";

/** Tells a private room whether the TV is playing its music. Until it is, the phones play their own. */
export function TvSound({ roomSession }: { roomSession?: RoomSession }) {
  useEffect(() => sound.start(), []);
  const isAudible = useSampledValue(() => sound.isAudible());
  const playing = isAudible && settings.value.music > 0;
  const { room, grant } = roomSession?.membership.value ?? {};
  // Sent on each new socket too: the room forgets a TV that has disconnected.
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
