import { useContext, useEffect, useState } from "preact/hooks";
import { useBack } from "../../platform/back-button.ts";
import { guestToken } from "../../net/guest.ts";
import { explain } from "../../platform/language/refusals.ts";
import { texts } from "../../platform/language/index.ts";
import { failureOf } from "../../net/api.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { Reconnecting, WayOut } from "../../widgets/room/waiting.tsx";
import { Button } from "../../ui/button.tsx";
import { Arena } from "./arena/arena.tsx";
import { HostControls, ViewerControls } from "./arena/controls.tsx";
import { Gathering } from "./arena/gathering.tsx";
import { InviteButton } from "./arena/invitation.tsx";
import { Menu } from "./arena/menu.tsx";
import { fullRoster, reading } from "./editor/draft.ts";
import { Editor } from "./editor/editor.tsx";
import { sendRoster } from "./feed.ts";
import { brawlTexts } from "./texts.ts";
import { useFeed } from "./use-feed.ts";
import type { Failure } from "../../platform/problems.ts";
import { leaveRoom } from "../../net/current-room.ts";

function Inside({ roomSession, membership }: { roomSession: RoomSession; membership: RoomMembership }) {
  const feed = useFeed(roomSession);
  const { code = "", seat } = membership.grant;
  const isHost = seat !== undefined;
  const lacksRoster = isHost && !feed.hasRoster.value;
  const [isEditing, setIsEditing] = useState(lacksRoster && !reading.peek().fighters);
  const [sending, setSending] = useState<Failure | "under-way">();

  async function send(): Promise<void> {
    setSending("under-way");
    const failure = await sendRoster(location.origin, code, guestToken(), fullRoster()).then(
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
      <Editor
        onBack={lacksRoster ? leaveRoom : () => setIsEditing(false)}
        onReady={() => void send()}
        isSending={sending === "under-way"}
        failure={sending && sending !== "under-way" ? explain(sending).join(". ") : undefined}
      />
    );
  function edit(): void {
    roomSession.send("play", { playing: false });
    setIsEditing(true);
  }
  return (
    <Arena
      feed={feed}
      gathering={<Gathering {...{ feed, membership }} link={isHost ? roomSession : undefined} />}
      menu={<Menu {...{ roomSession, feed }} onEdit={isHost ? edit : undefined} />}
      controls={
        <>
          {isHost ? <HostControls {...{ roomSession, feed }} /> : <ViewerControls {...{ roomSession, feed }} />}
          <InviteButton membership={membership} />
        </>
      }
    />
  );
}

/** A brawl's room, for its host and for those who watch. */
export default function BrawlScreen({ roomSession }: { roomSession: RoomSession }) {
  const t = brawlTexts().arena;
  const membership = roomSession.membership.value;
  const leave = useContext(WayOut);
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
      <Inside {...{ roomSession, membership }} />
      <Reconnecting roomSession={roomSession} wayOut={t.leave} />
    </>
  );
}
