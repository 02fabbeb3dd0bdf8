import { hidden } from "./discretion.ts";
import { invitationOf } from "../../widgets/room/invitation.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { Arena } from "../../modes/brawl/arena/arena.tsx";
import { Gathering } from "../../modes/brawl/arena/gathering.tsx";
import { HidesNames } from "../../modes/brawl/arena/name.tsx";
import { useFeed } from "../../modes/brawl/use-feed.ts";

/** A brawl on the big screen, which has no buttons. */
export default function BrawlChannel({ roomSession, membership }: { roomSession: RoomSession; membership: RoomMembership }) {
  const feed = useFeed(roomSession);
  const invites = !hidden.value.includes("code");
  return (
    <HidesNames.Provider value={hidden.value.includes("names")}>
      <Arena
        feed={feed}
        gathering={<Gathering feed={feed} membership={invites ? membership : undefined} />}
        controls={invites && <QrCode text={invitationOf(membership).watchLink} />}
      />
    </HidesNames.Provider>
  );
}
