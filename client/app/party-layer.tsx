import { useLayoutEffect } from "preact/hooks";
import { PartyDialog } from "../modes/party/dialog/party-dialog.tsx";
import { PartyNotices } from "../modes/party/notices.tsx";
import { BenchedHostButtons, RaidSettings } from "../modes/raid/dialogs/raid-settings.tsx";
import { RaidSession } from "../modes/raid/session.ts";
import { PartySession } from "../net/party-session.ts";
import type { RoomSession } from "../net/room-session.ts";
import { isPartyDialogOpen } from "../widgets/room/party-button.tsx";

const close = () => void (isPartyDialogOpen.value = false);

function RaidTools({ roomSession }: { roomSession: RoomSession }) {
  const view = RaidSession.of(roomSession).view.value;
  if (!view) return null;
  return (
    <>
      <RaidSettings frame={view.frame} sender={roomSession} />
      {view.grant.seat === undefined && (
        <BenchedHostButtons view={view} sender={roomSession} onStart={close} />
      )}
    </>
  );
}

/** What a party adds over whichever screen its member is on. */
export function PartyLayer({ roomSession }: { roomSession: RoomSession }) {
  const party = PartySession.of(roomSession);
  const view = party.view.value;
  // The dialog must not hide a match that the member has been sent to. It may have been opened before this loaded.
  useLayoutEffect(() => roomSession.reconnecting.subscribe((isDown) => isDown && close()), []);
  if (!view) return null;
  const raidTools = roomSession.type.value === "raid" && <RaidTools roomSession={roomSession} />;
  return (
    <>
      <PartyNotices {...{ party, view }} />
      {isPartyDialogOpen.value && <PartyDialog {...{ party, view, raidTools }} onClose={close} />}
    </>
  );
}
