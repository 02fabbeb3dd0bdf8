import "./audience-button.css";
import type { RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { changeSettings, settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { CheerIcon } from "./cheer-icon.tsx";
import { audienceTexts } from "./texts.ts";
import { useCheers } from "./use-cheers.ts";

const MAX_COUNT_SHOWN = 99;

export const CheerCounts = ({ roomSession }: { roomSession: RoomSession }) => (
  <span class="cheers">
    {useCheers(roomSession).map(({ cheer, count }) => (
      <span key={`${cheer} ${count}`} data-testid={`cheered-${cheer}`}>
        <CheerIcon cheer={cheer} />
        {count > 1 && <small>{Math.min(count, MAX_COUNT_SHOWN)}</small>}
      </span>
    ))}
  </span>
);

/** How many are watching, and their cheers, which never leave this button. Pressing it mutes them. */
export default function AudienceButton({ roomSession }: { roomSession: RoomSession }) {
  const t = audienceTexts();
  const count = roomSession.membership.value?.room.spectators ?? 0;
  const isMuted = !settings.value.cheers;
  function toggle(): void {
    changeSettings({ cheers: isMuted });
    toast(isMuted ? t.unmuted : t.muted);
  }
  return (
    <Button
      class="audience-chip"
      label={`${texts.value.spectators(count)}. ${t.mute}`}
      pressed={isMuted}
      testId="audience"
      onPress={toggle}
    >
      <span class="row">
        <Icon name="eye" /> <b>{count}</b> <Icon name={isMuted ? "muted" : "sound"} />
      </span>
      <CheerCounts roomSession={roomSession} />
    </Button>
  );
}
