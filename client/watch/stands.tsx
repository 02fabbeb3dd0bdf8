import "./stands.css";
import { useEffect, useState } from "preact/hooks";
import { leaveRoom } from "../app/navigation.ts";
import { texts } from "../i18n/index.ts";
import { InviteDialog } from "../room/invite-dialog.tsx";
import type { Presence, Stay } from "../room/stay.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Button } from "../ui/button.tsx";
import Audience from "./audience.tsx";
import { watchTexts } from "./texts.ts";

interface Props {
  stay: Stay;
  presence: Presence;
}

/** A spectator's corner: the audience, and the menu with its dialogs. */
export function StandsTools({ stay, presence }: Props) {
  const t = texts.value;
  const [dialog, setDialog] = useState<"menu" | "invite">();
  const close = () => setDialog(undefined);
  useEffect(close, [stay.reconnecting.value]);
  const actions = (
    <>
      <Button icon="qr" label={t.invite.title} testId="invite" onPress={() => setDialog("invite")} />
      <Button testId="stop-watching" onPress={leaveRoom}>
        {watchTexts().leave}
      </Button>
    </>
  );
  return (
    <>
      <Audience stay={stay} />
      <Button icon="menu" label={t.menu} testId="menu" onPress={() => setDialog("menu")} />
      {dialog === "menu" && <SettingsDialog onClose={close} action={actions} />}
      {dialog === "invite" && <InviteDialog presence={presence} onClose={close} />}
    </>
  );
}

/** For a seat that is free. It is offered in a locked room too, which still takes back its own players. */
export function TakeSeat({ stay, presence: { grant, room } }: Props) {
  if (!grant.code) return null;
  return (
    <Button
      look="gold"
      icon={room.locked ? "lock" : "sword"}
      testId="take-seat"
      disabled={stay.isMoving.value}
      onPress={() => void stay.moveTo("join")}
    >
      {watchTexts().takeSeat}
    </Button>
  );
}
