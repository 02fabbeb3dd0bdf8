import type { ComponentChildren } from "preact";
import type { ListedDuel, Lobby } from "../../../../shared/protocol/lobby.ts";
import { heldSeat } from "../../../net/held-seat.ts";
import type { KnownRoom } from "../../../platform/destination.ts";
import { duelTerms } from "../../../platform/language/duels.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Loading } from "../../../ui/page.tsx";
import { PlayAsteroidsButton } from "../../../ui/play-asteroids-button.tsx";
import type { PolledList } from "../../../ui/use-polled.ts";
import { lobbyTexts } from "./texts.ts";

function DuelListRow({ duel, children }: { duel: ListedDuel; children: ComponentChildren }) {
  const t = lobbyTexts();
  const { players, ranked, format, turn, spectators } = duel;
  const facts = [
    ranked ? t.rankedTag : duelTerms().formats[format],
    turn > 0 && t.turn(turn),
    spectators > 0 && texts.value.spectators(spectators),
  ];
  return (
    <li data-testid="listed-duel">
      <div>
        {players.map(({ name, rating }, index) => (
          <p key={index} class="row">
            {index > 0 && <small class="quiet">{t.versus}</small>}
            <bdi class="clipped">{name}</bdi>
            {rating !== undefined && <small class="rating">{rating}</small>}
          </p>
        ))}
        <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {children}
    </li>
  );
}

export function PublicDuelList({
  list: lobby,
  isStale,
  onEnter,
}: PolledList<Lobby> & { onEnter: (room: KnownRoom) => void }) {
  const t = lobbyTexts();
  const { open = [], running = [] } = lobby ?? {};
  const own = heldSeat.value?.type === "duel" ? heldSeat.value : undefined;
  const rejoin = own && (
    <Button look="gold" testId="rejoin" onPress={() => onEnter({ kind: "join", code: own.code })}>
      {texts.value.rejoin}
    </Button>
  );
  const isOwn = (duel: { code: string } | { watchKey: string }) =>
    "code" in duel ? duel.code === own?.code : duel.watchKey === own?.watchKey;
  return (
    <section class="live-list">
      {own && ![...open, ...running].some(isOwn) && (
        <ul>
          <li>
            <p>{t.ownDuel}</p>
            {rejoin}
          </li>
        </ul>
      )}
      {isStale && (
        <p class="field-error" role="alert">
          {t.stale}
        </p>
      )}
      {isStale && <PlayAsteroidsButton />}
      {!lobby && !isStale && <Loading />}
      {lobby && open.length + running.length === 0 && (
        <div class="notice" data-testid="no-duels">
          <Icon name="party" />
          <h2>{t.nobody}</h2>
          <p class="quiet">{t.nobodyHelp}</p>
        </div>
      )}
      {open.length > 0 && <h2>{t.open}</h2>}
      <ul>
        {open.map((duel) => (
          <DuelListRow key={duel.code} duel={duel}>
            {isOwn(duel) ? (
              rejoin
            ) : (
              <Button look="gold" onPress={() => onEnter({ kind: "join", code: duel.code })}>
                {texts.value.join}
              </Button>
            )}
          </DuelListRow>
        ))}
      </ul>
      {running.length > 0 && <h2>{t.running}</h2>}
      <ul>
        {running.map((duel) => (
          <DuelListRow key={duel.watchKey} duel={duel}>
            {isOwn(duel) ? (
              rejoin
            ) : (
              <Button
                icon="eye"
                label={texts.value.watch}
                onPress={() => onEnter({ kind: "watch", code: duel.watchKey })}
              />
            )}
          </DuelListRow>
        ))}
      </ul>
    </section>
  );
}
