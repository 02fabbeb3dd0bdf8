import { useContext, useEffect, useState } from "preact/hooks";
import { useBack } from "../app/back.ts";
import { guestToken } from "../app/guest.ts";
import { leaveRoom } from "../app/navigation.ts";
import { explain } from "../i18n/failures.ts";
import { texts } from "../i18n/index.ts";
import { failureOf, type Failure } from "../net/api.ts";
import type { Presence, Stay } from "../room/stay.ts";
import { Reconnecting, WayOut } from "../room/waiting.tsx";
import { Button } from "../ui/button.tsx";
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

function Inside({ stay, presence }: { stay: Stay; presence: Presence }) {
  const feed = useFeed(stay);
  const { code = "", seat } = presence.grant;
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
    stay.link.send("play", { playing: false });
    setIsEditing(true);
  }
  return (
    <Arena
      feed={feed}
      gathering={<Gathering {...{ feed, presence }} link={isHost ? stay.link : undefined} />}
      menu={<Menu {...{ stay, feed }} onEdit={isHost ? edit : undefined} />}
      controls={
        <>
          {isHost ? <HostControls {...{ stay, feed }} /> : <ViewerControls {...{ stay, feed }} />}
          <InviteButton presence={presence} />
        </>
      }
    />
  );
}

/** A brawl's room, for its host and for those who watch. */
export default function BrawlScreen({ stay }: { stay: Stay }) {
  const t = brawlTexts().arena;
  const presence = stay.presence.value;
  const leave = useContext(WayOut);
  if (!presence)
    return (
      <div class="overlay veiled" role="status" data-testid="connecting">
        <div class="spinner" />
        <h2>{t.connecting}</h2>
        <Button onPress={leave}>{texts.value.cancel}</Button>
      </div>
    );
  return (
    <>
      <Inside {...{ stay, presence }} />
      <Reconnecting stay={stay} wayOut={t.leave} />
    </>
  );
}
