import { BrawlArena } from "../../modes/brawl/arena/arena.tsx";
import { HideNamesContext } from "../../modes/brawl/arena/fighter-name.tsx";
import { StartPanel } from "../../modes/brawl/arena/start-panel.tsx";
import { useBrawlFeed } from "../../modes/brawl/use-brawl-feed.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { hiddenItems } from "./streamer-privacy.ts";

/** A brawl on the TV, which has no buttons. */
export default function TvBrawl({
  roomSession,
  membership,
}: {
  roomSession: RoomSession;
  membership: RoomMembership;
}) {
  const feed = useBrawlFeed(roomSession);
  const invites = !hiddenItems.value.includes("code");
  return (
    <HideNamesContext.Provider value={hiddenItems.value.includes("names")}>
      <BrawlArena
        feed={feed}
        startPanel={<StartPanel feed={feed} membership={invites ? membership : undefined} />}
        controls={invites && <QrCode text={invitationOf(membership).watchLink} />}
      />
    </HideNamesContext.Provider>
  );
}
