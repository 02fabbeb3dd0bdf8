import "../../modes/duel/duel.css";
import { isCalledOff, isTable } from "../../../shared/duel/state.ts";
import { Arrival } from "../../modes/duel/queue.tsx";
import { DuelSession } from "../../modes/duel/session.ts";
import { Table } from "../../modes/duel/table.tsx";
import { texts } from "../../platform/language/index.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { ReplayButton } from "../../widgets/room/room-buttons.tsx";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { Reconnecting, Connecting } from "../../widgets/room/waiting.tsx";
import { Button } from "../../ui/button.tsx";
import { CheerBar } from "../../widgets/audience/cheer-bar.tsx";
import { LiveBattle } from "./live-battle.tsx";
import { StandsTools, TakeSeat } from "./stands.tsx";
import { watchTexts } from "./texts.ts";
import { leaveRoom } from "../../net/current-room.ts";

interface Props {
  session: DuelSession;
  membership: RoomMembership;
  view: DuelView;
}

function Stage({ session, membership, view }: Props) {
  const { roomSession } = session;
  const { duel, battle } = view;
  const show = session.show.value;
  const hasFreeChair =
    isTable(duel) && duel.stage !== "battle" && duel.players.some((player) => !player || player.gone);
  const takeSeat = hasFreeChair && <TakeSeat roomSession={roomSession} membership={membership} />;
  const cheerBar = <CheerBar link={roomSession} />;

  if (!battle || !show) {
    if (!isTable(duel)) return <Arrival duel={duel} />;
    return (
      <Table {...{ roomSession, membership, view }}>
        <div class="row table-stands">
          {cheerBar}
          {takeSeat}
        </div>
      </Table>
    );
  }
  const footer = (
    <div class="row stands-footer">
      {cheerBar}
      {duel.ending && session.isOver.value && (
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
      <LiveBattle
        {...{ session, view, battle, show, footer }}
        tools={<StandsTools roomSession={roomSession} membership={membership} />}
      />
    </main>
  );
}

/** A live duel, from the stands: its table, its battles and their results. */
export default function DuelWatcher({ roomSession, membership }: { roomSession: RoomSession; membership: RoomMembership }) {
  const session = DuelSession.of(roomSession);
  const view = session.view.value;
  if (!view) return <Connecting toDuel />;
  return (
    <>
      <Stage {...{ session, membership, view }} />
      <Reconnecting roomSession={roomSession} wayOut={watchTexts().leave} />
    </>
  );
}
