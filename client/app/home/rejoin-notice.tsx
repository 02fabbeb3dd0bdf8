import { heldSeat } from "../../net/held-seat.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

export function RejoinNotice({ onEnter }: { onEnter: (room: KnownRoom) => void }) {
  const seat = heldSeat.value;
  const words: Partial<Record<string, string>> = texts.value.rejoinNotices;
  if (!seat) return null;
  return (
    <div class="panel" role="status">
      <b>{words[seat.type]}</b>
      <Button look="gold" testId="rejoin" onPress={() => onEnter({ kind: "join", code: seat.code })}>
        {texts.value.rejoin}
      </Button>
    </div>
  );
}
