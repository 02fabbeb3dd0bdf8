import { heldSeat } from "../../net/held-seat.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";

const SEAT_HELD_TEXTS = {
  en: {
    raid: "You have a place in a raid",
    duel: "You have a place in a duel",
    brawl: "Your brawl is still open",
  },
  fr: {
    raid: "Votre place vous attend dans un raid",
    duel: "Votre place vous attend dans un duel",
    brawl: "Votre mêlée est encore ouverte",
  },
};

export function RejoinNotice({ onEnter }: { onEnter: (room: KnownRoom) => void }) {
  const seat = heldSeat.value;
  const words: Partial<Record<string, string>> = inLanguage(SEAT_HELD_TEXTS);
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
