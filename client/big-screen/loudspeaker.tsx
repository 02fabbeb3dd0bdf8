import { useEffect } from "preact/hooks";
import { sound } from "../app/sound.ts";
import { useReading } from "../duel/use-reading.ts";
import type { Stay } from "../room/stay.ts";
import { settings } from "../settings/settings.ts";
import { Icon } from "../ui/icon.tsx";
import { screenTexts } from "./texts.ts";

/** Tells a party's room whether its music is heard here. Until it is, the phones keep theirs. */
export function Loudspeaker({ stay }: { stay?: Stay }) {
  useEffect(() => sound.start(), []);
  const isAudible = useReading(() => sound.isAudible());
  const playing = isAudible && settings.value.music > 0;
  const { room, grant } = stay?.presence.value ?? {};
  // With each new socket too: the room forgets a screen that has dropped.
  useEffect(() => {
    if (room?.private && grant?.code) stay?.link.send("music", { playing });
  }, [playing, grant]);
  if (isAudible) return null;
  return (
    <p class="row sound-note" data-testid="sound-note">
      <Icon name="muted" /> {screenTexts().muted}
    </p>
  );
}
