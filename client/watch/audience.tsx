import "./audience.css";
import { texts } from "../i18n/index.ts";
import type { Stay } from "../room/stay.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { toast } from "../ui/toast.tsx";
import { CheerIcon } from "./cheer-icon.tsx";
import { watchTexts } from "./texts.ts";
import { useCheers } from "./use-cheers.ts";

const MOST_COUNTED = 99;

export const Cheers = ({ stay }: { stay: Stay }) => (
  <span class="cheers">
    {useCheers(stay).map(({ cheer, count }) => (
      <span key={`${cheer} ${count}`} data-testid={`cheered-${cheer}`}>
        <CheerIcon cheer={cheer} />
        {count > 1 && <small>{Math.min(count, MOST_COUNTED)}</small>}
      </span>
    ))}
  </span>
);

/** How many are watching, and their cheers, which never leave this button. Pressing it mutes them. */
export default function Audience({ stay }: { stay: Stay }) {
  const t = watchTexts();
  const count = stay.presence.value?.room.spectators ?? 0;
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
      <Cheers stay={stay} />
    </Button>
  );
}
