import { hidden } from "../big-screen/discretion.ts";
import { invitationOf } from "../room/invitation.ts";
import type { Presence, Stay } from "../room/stay.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { Arena } from "./arena/arena.tsx";
import { Gathering } from "./arena/gathering.tsx";
import { HidesNames } from "./arena/name.tsx";
import { useFeed } from "./use-feed.ts";

/** A brawl on the big screen, which has no buttons. */
export default function BrawlChannel({ stay, presence }: { stay: Stay; presence: Presence }) {
  const feed = useFeed(stay);
  const invites = !hidden.value.includes("code");
  return (
    <HidesNames.Provider value={hidden.value.includes("names")}>
      <Arena
        feed={feed}
        gathering={<Gathering feed={feed} presence={invites ? presence : undefined} />}
        controls={invites && <QrCode text={invitationOf(presence).watchLink} />}
      />
    </HidesNames.Provider>
  );
}
