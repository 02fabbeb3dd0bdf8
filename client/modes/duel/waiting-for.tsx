import { Chosen } from "../../widgets/battle/commands.tsx";
import { Waiting } from "../../widgets/battle/waiting.tsx";
import { isolated } from "../../platform/language/index.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { Icon } from "../../ui/icon.tsx";
import { duelTexts } from "./texts.ts";

/** In place of the buttons: whom the battle waits for, and what this player has chosen. */
export function WaitingFor({ view }: { view: DuelView }) {
  const t = duelTexts();
  const { duel, side, pending } = view;
  const [awaited, other] = duel.players.filter((player, of) => player?.choosing && of !== side);
  return (
    <Waiting text={other ? t.waitingForBoth : awaited ? t.waitingFor(isolated(awaited.name)) : t.sending}>
      {side !== undefined && pending && (
        <p class="row chosen" data-testid="pending">
          <Icon name="check" /> <Chosen side={side} choices={pending} />
        </p>
      )}
    </Waiting>
  );
}
