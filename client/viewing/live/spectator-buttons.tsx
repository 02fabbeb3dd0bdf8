import "./spectator-buttons.css";
import { useEffect, useState } from "preact/hooks";
import { partyTexts } from "../../modes/party/texts.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import AudienceButton from "../../widgets/audience/audience-button.tsx";
import { changeRoleOrExplain } from "../../widgets/room/announcements.ts";
import { InviteDialog } from "../../widgets/room/invite-dialog.tsx";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { watchTexts } from "./texts.ts";

interface Props {
  roomSession: RoomSession;
  membership: RoomMembership;
}

/** A spectator's corner: the audience, and the menu with its dialogs. */
export function SpectatorToolbar({ roomSession, membership }: Props) {
  const t = texts.value;
  const [dialog, setDialog] = useState<"menu" | "invite">();
  const close = () => setDialog(undefined);
  useEffect(close, [roomSession.reconnecting.value]);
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
      <AudienceButton roomSession={roomSession} />
      {membership.grant.party && <PartyButton />}
      <Button icon="menu" label={t.menu} testId="menu" onPress={() => setDialog("menu")} />
      {dialog === "menu" && <SettingsDialog onClose={close} action={actions} />}
      {dialog === "invite" && <InviteDialog membership={membership} onClose={close} />}
    </>
  );
}

/** For a seat that is free. It is offered in a locked room too, which still takes back its own players. */
export function TakeSeatButton({ roomSession, membership: { grant, room } }: Props) {
  if (!grant.code || grant.party?.member !== undefined) return null;
  return (
    <Button
      look="gold"
      icon={room.locked ? "lock" : "sword"}
      testId="take-seat"
      disabled={roomSession.isChangingRole.value}
      onPress={() => void changeRoleOrExplain(roomSession, "join")}
    >
      {grant.party ? partyTexts().join : watchTexts().takeSeat}
    </Button>
  );
}
