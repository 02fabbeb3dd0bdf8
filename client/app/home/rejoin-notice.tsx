import { heldSeat } from "../../net/held-seat.ts";
import { lastPartyCode } from "../../net/last-party.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

export function RejoinNotice({ onEnter }: { onEnter: (room: KnownRoom) => void }) {
  const seat = heldSeat.value;
  const words: Partial<Record<string, string>> = texts.value.rejoinNotices;
  if (!seat) {
    const code = lastPartyCode();
    if (!code) return null;
    return (
      <Button look="gold" icon="party" testId="back-to-party" onPress={() => onEnter({ kind: "join", code })}>
        {texts.value.backToParty}
      </Button>
    );
  }
  return (
    <div class="panel" role="status">
      <b>{words[seat.type]}</b>
      <Button look="gold" testId="rejoin" onPress={() => onEnter({ kind: "join", code: seat.code })}>
        {texts.value.rejoin}
      </Button>
    </div>
  );
}
