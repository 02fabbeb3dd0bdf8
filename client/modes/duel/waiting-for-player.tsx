import type { DuelView } from "../../net/duel-feed.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { ChoicesSummary } from "../../widgets/battle/command-menu.tsx";
import { WaitingNotice } from "../../widgets/battle/waiting-notice.tsx";
import { duelTexts } from "./texts.ts";

/** In place of the buttons: whom the battle waits for, and what this player has chosen. */
export function WaitingForPlayer({ view }: { view: DuelView }) {
  const t = duelTexts();
  const { duel, side, pending } = view;
  const [awaited, other] = duel.players.filter((player, of) => player?.choosing && of !== side);
  return (
    <WaitingNotice
      text={other ? t.waitingForBoth : awaited ? t.waitingFor(bidiIsolate(awaited.name)) : t.sending}
    >
      {side !== undefined && pending && (
        <p class="row chosen" data-testid="pending">
          <Icon name="check" /> <ChoicesSummary side={side} choices={pending} />
        </p>
      )}
    </WaitingNotice>
  );
}
