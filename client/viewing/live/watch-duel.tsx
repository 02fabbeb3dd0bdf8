import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import "../../modes/duel/duel.css";
import { isCalledOff } from "../../../shared/duel/state.ts";
import { MatchFoundScreen } from "../../modes/duel/queue.tsx";
import { DuelSession } from "../../modes/duel/session.ts";
import { DuelTable } from "../../modes/duel/table.tsx";
import { Prediction } from "../../modes/party/duel-cards.tsx";
import { partyTexts } from "../../modes/party/texts.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { PartySession } from "../../net/party-session.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CheerBar } from "../../widgets/audience/cheer-bar.tsx";
import { ConnectingOverlay, ReconnectingOverlay } from "../../widgets/room/connection-overlays.tsx";
import { ReplayButton } from "../../widgets/room/room-buttons.tsx";
import { LiveDuelSpectator } from "./live-battle.tsx";
import { SpectatorToolbar, TakeSeatButton } from "./spectator-buttons.tsx";
import { watchTexts } from "./texts.ts";

interface Props {
  session: DuelSession;
  membership: RoomMembership;
  view: DuelView;
}

function DuelStageView({ session, membership, view }: Props) {
  const { roomSession } = session;
  const { duel, battle } = view;
  const playback = session.playback.value;
  const hasFreeSeat =
    duelPolicyOf(duel).isTable &&
    duel.stage !== "battle" &&
    duel.players.some((player) => !player || player.gone);
  const takeSeat = hasFreeSeat && <TakeSeatButton roomSession={roomSession} membership={membership} />;
  const cheerBar = <CheerBar sender={roomSession} />;
  const party = PartySession.of(roomSession);
  const toHall = party.me.value && (
    <Button testId="to-hall" onPress={() => party.send("watch", {})}>
      {partyTexts().toHall}
    </Button>
  );

  if (!battle || !playback) {
    if (!duelPolicyOf(duel).isTable) return <MatchFoundScreen duel={duel} />;
    return (
      <DuelTable {...{ roomSession, membership, view }}>
        <div class="row table-stands">
          {cheerBar}
          {takeSeat}
          {toHall}
        </div>
      </DuelTable>
    );
  }
  const predicted = party.view.value?.duels.find(
    ({ players, takesPredictions }) =>
      takesPredictions && duel.players.some((player) => players.some((id) => id >= 0 && id === player?.seat)),
  );
  const footer = (
    <div class="row stands-footer">
      {predicted ? <Prediction party={party} duel={predicted} /> : cheerBar}
      {toHall}
      {duel.ending && session.isOver.value && !toHall && (
        <div class="row">
          {!isCalledOff(duel.ending) && <ReplayButton id={membership.room.replayId} isCompact />}
          <Button onPress={leaveRoom}>{texts.value.liveGames}</Button>
          {takeSeat}
        </div>
      )}
    </div>
  );
  return (
    <main class="ring" data-testid="spectating" data-stage={duel.stage}>
      <LiveDuelSpectator
        {...{ session, view, battle, playback, footer }}
        tools={<SpectatorToolbar roomSession={roomSession} membership={membership} />}
      />
    </main>
  );
}

/** A live duel for a spectator: its table, its battles and their results. */
export default function WatchDuel({
  roomSession,
  membership,
}: {
  roomSession: RoomSession;
  membership: RoomMembership;
}) {
  const session = DuelSession.of(roomSession);
  const view = session.view.value;
  if (!view) return <ConnectingOverlay toDuel />;
  return (
    <>
      <DuelStageView {...{ session, membership, view }} />
      <ReconnectingOverlay roomSession={roomSession} leaveLabel={watchTexts().leave} />
    </>
  );
}
