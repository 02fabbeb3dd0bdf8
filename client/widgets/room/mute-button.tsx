import type { RoomSession } from "../../net/room-session.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

const en = { mute: "Mute", muteName: (name: string) => `Mute ${name}` };
const fr: typeof en = { mute: "Ignorer", muteName: (name) => `Ignorer ${name}` };

interface Props {
  roomSession: RoomSession;
  seat: number;
  name: string;
  hasText?: boolean;
}

/** Hides a player's pings and emotes from this visitor alone. */
export function MuteButton({ roomSession: { muted }, seat, name, hasText }: Props) {
  const t = inLanguage({ en, fr });
  const isMuted = muted.value.includes(seat);
  return (
    <Button
      look={hasText ? "plain" : "bare"}
      class={isMuted ? "danger" : ""}
      icon={isMuted ? "muted" : "sound"}
      label={t.muteName(bidiIsolate(name))}
      pressed={isMuted}
      onPress={() =>
        (muted.value = isMuted ? muted.value.filter((other) => other !== seat) : [...muted.value, seat])
      }
    >
      {hasText && t.mute}
    </Button>
  );
}
