import "./room-buttons.css";
import { useEffect, useState } from "preact/hooks";
import type { RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { openReplay } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { changeRoleOrExplain } from "./announcements.ts";

/** Gives up the seat, and keeps the room. A party's member stays one. */
export function SwitchToWatchingButton({ roomSession }: { roomSession: RoomSession }) {
  const isInParty = !!roomSession.membership.value?.grant.party;
  // After a party's duel, the way on is its hall.
  if (isInParty && roomSession.type.value !== "raid") return null;
  return (
    <Button
      icon="eye"
      label={texts.value.stayToWatch}
      testId="stay-to-watch"
      disabled={roomSession.isChangingRole.value}
      onPress={() =>
        void (isInParty
          ? roomSession.send("sitOut", { out: true })
          : changeRoleOrExplain(roomSession, "watch"))
      }
    >
      <span class="stay-label">{texts.value.stayToWatch}</span>
    </Button>
  );
}

/** Storing takes a moment. After this long, it has failed or the server keeps no replay. */
const STORED_WITHIN_MS = 20_000;

/** Greyed until the replay is stored, rather than absent, so that no button moves under a finger. */
export function ReplayButton({ id, isCompact = false }: { id: string; isCompact?: boolean }) {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLate(true), STORED_WITHIN_MS);
    return () => clearTimeout(timer);
  }, []);
  const isMissing = isLate && !id;
  const label = isMissing ? texts.value.noReplay : texts.value.watchReplay;
  return (
    <Button
      icon={isMissing ? "careful" : "replay"}
      label={label}
      testId="watch-replay"
      disabled={!id && !isLate}
      onPress={() => (id ? openReplay(id) : toast(label))}
    >
      {!isCompact && <span class="replay-label">{label}</span>}
    </Button>
  );
}
