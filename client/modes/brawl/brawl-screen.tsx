import { useContext, useEffect, useState } from "preact/hooks";
import { failureOf } from "../../net/api.ts";
import { leaveRoom } from "../../net/current-room.ts";
import { guestToken } from "../../net/guest.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { useBack } from "../../platform/back-button.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import type { Failure } from "../../platform/problems.ts";
import { Button } from "../../ui/button.tsx";
import { LeaveRoomContext, ReconnectingOverlay } from "../../widgets/room/connection-overlays.tsx";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { BrawlArena } from "./arena/arena.tsx";
import { HostControls, SpectatorControls } from "./arena/controls.tsx";
import { InviteButton } from "./arena/invitation.tsx";
import { BrawlMenu } from "./arena/menu.tsx";
import { StartPanel } from "./arena/start-panel.tsx";
import { completeRosterText, parsedDraft } from "./editor/draft.ts";
import { RosterEditor } from "./editor/editor.tsx";
import { sendRoster } from "./feed.ts";
import { brawlTexts } from "./texts.ts";
import { useBrawlFeed } from "./use-brawl-feed.ts";

function BrawlRoomView({
  roomSession,
  membership,
}: {
  roomSession: RoomSession;
  membership: RoomMembership;
}) {
  const feed = useBrawlFeed(roomSession);
  const { code = "", seat, party } = membership.grant;
  const isHost = seat !== undefined;
  const lacksRoster = isHost && !feed.hasRoster.value;
  const [isEditing, setIsEditing] = useState(lacksRoster && !parsedDraft.peek().fighters);
  const [sending, setSending] = useState<Failure | "under-way">();

  async function send(): Promise<void> {
    setSending("under-way");
    const failure = await sendRoster(location.origin, code, guestToken(), completeRosterText()).then(
      () => undefined,
      failureOf,
    );
    setSending(failure);
    setIsEditing(failure !== undefined);
  }
  // The host has come from the editor.
  useEffect(() => void (lacksRoster && !isEditing && send()), []);

  useBack(() => setIsEditing(false), isEditing && !lacksRoster);

  if (isEditing)
    return (
      <RosterEditor
        onBack={lacksRoster ? leaveRoom : () => setIsEditing(false)}
        onReady={() => void send()}
        isSending={sending === "under-way"}
        failure={sending && sending !== "under-way" ? explainFailure(sending).join(". ") : undefined}
      />
    );
  function edit(): void {
    roomSession.send("play", { playing: false });
    setIsEditing(true);
  }
  return (
    <BrawlArena
      feed={feed}
      startPanel={<StartPanel {...{ feed, membership }} sender={isHost ? roomSession : undefined} />}
      menu={<BrawlMenu {...{ roomSession, feed }} onEdit={isHost ? edit : undefined} />}
      controls={
        <>
          {isHost || party?.member === membership.room.hostSeat ? (
            <HostControls {...{ roomSession, feed }} />
          ) : (
            <SpectatorControls {...{ roomSession, feed }} />
          )}
          {party ? <PartyButton /> : <InviteButton membership={membership} />}
        </>
      }
    />
  );
}

/** A brawl's room, for its host and for those who watch. */
export default function BrawlScreen({ roomSession }: { roomSession: RoomSession }) {
  const t = brawlTexts().arena;
  const membership = roomSession.membership.value;
  const leave = useContext(LeaveRoomContext);
  if (!membership)
    return (
      <div class="overlay veiled" role="status" data-testid="connecting">
        <div class="spinner" />
        <h2>{t.connecting}</h2>
        <Button onPress={leave}>{texts.value.cancel}</Button>
      </div>
    );
  return (
    <>
      <BrawlRoomView {...{ roomSession, membership }} />
      <ReconnectingOverlay roomSession={roomSession} leaveLabel={t.leave} />
    </>
  );
}
