import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import "../../modes/duel/duel.css";
import { useEffect } from "preact/hooks";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import { DuelSession } from "../../modes/duel/session.ts";
import { duelTexts } from "../../modes/duel/texts.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { battleHudTexts } from "../../widgets/battle/hud-texts.ts";
import { LiveDuelSpectator } from "../live/live-battle.tsx";
import { LargeInvitation, SmallInvitation, TvCorner } from "./invitation.tsx";
import { RESULT_SHOWN_MS } from "./match-selector.ts";
import { anonymiseDuelView } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";

interface Props {
  roomSession: RoomSession;
  membership: RoomMembership;
  /** The duel is over, its players have left, and its result has been up for long enough. */
  onAbandoned?: () => void;
}

function SeatedPlayer({ player }: { player: DuellistSnapshot | null }) {
  const t = duelTexts().table;
  if (!player) return <p>{t.emptySeat}</p>;
  return (
    <div>
      <h2 class="clipped">
        <bdi>{player.name}</bdi>
      </h2>
      <p class={player.ready ? "ready" : ""}>{player.ready ? t.ready : t.notReady}</p>
    </div>
  );
}

export function TvDuel({ roomSession, membership, onAbandoned }: Props) {
  const session = DuelSession.of(roomSession);
  const view = session.view.value && anonymiseDuelView(session.view.value);
  const playback = session.playback.value;
  const isInParty = !!membership.grant.party;
  const isAbandoned =
    !isInParty &&
    session.isOver.value &&
    view?.duel.players.every((player) => !player || player.gone || player.bot);
  useEffect(() => {
    const timer = isAbandoned && onAbandoned ? setTimeout(onAbandoned, RESULT_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isAbandoned]);

  if (!view) return null;
  const { duel, battle } = view;
  const isBetweenBattles = !battle || session.isOver.value;
  const hasFreeSeat =
    duelPolicyOf(duel).isTable && isBetweenBattles && duel.players.some((player) => !player || player.gone);
  // With both seats taken, and no party to join, a code would only lead to "This game is full".
  const inviting =
    hasFreeSeat || isInParty
      ? membership
      : { ...membership, grant: { ...membership.grant, code: undefined } };
  return (
    <div class="tv-room" data-testid="spectating" data-stage={duel.stage}>
      {battle && playback ? (
        <LiveDuelSpectator
          {...{ session, view, battle, playback }}
          isTv
          tools={
            <TvCorner roomSession={roomSession}>
              <SmallInvitation membership={inviting} />
            </TvCorner>
          }
        />
      ) : (
        <>
          <section class="standby contenders">
            <SeatedPlayer player={duel.players[0]} />
            <h1>{battleHudTexts().versus}</h1>
            <SeatedPlayer player={duel.players[1]} />
          </section>
          <LargeInvitation membership={inviting} title={tvTexts().challenge} />
        </>
      )}
    </div>
  );
}
