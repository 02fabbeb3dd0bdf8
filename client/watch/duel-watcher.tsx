import { isCalledOff, isTable } from "../../shared/duel/state.ts";
import { leaveRoom } from "../app/navigation.ts";
import { Arrival } from "../duel/queue.tsx";
import type { DuelSession } from "../duel/session.ts";
import { Table } from "../duel/table.tsx";
import { texts } from "../i18n/index.ts";
import type { DuelView } from "../net/duel-feed.ts";
import { ReplayButton } from "../room/room-buttons.tsx";
import type { Presence } from "../room/stay.ts";
import { Reconnecting } from "../room/waiting.tsx";
import { Button } from "../ui/button.tsx";
import { CheerBar } from "./cheer-bar.tsx";
import { LiveBattle } from "./live-battle.tsx";
import { StandsTools, TakeSeat } from "./stands.tsx";
import { watchTexts } from "./texts.ts";

interface Props {
  session: DuelSession;
  presence: Presence;
  view: DuelView;
}

function Stage({ session, presence, view }: Props) {
  const { stay } = session;
  const { duel, battle } = view;
  const show = session.show.value;
  const hasFreeChair =
    isTable(duel) && duel.stage !== "battle" && duel.players.some((player) => !player || player.gone);
  const takeSeat = hasFreeChair && <TakeSeat stay={stay} presence={presence} />;
  const cheerBar = <CheerBar link={stay.link} />;

  if (!battle || !show) {
    if (!isTable(duel)) return <Arrival duel={duel} />;
    return (
      <Table {...{ stay, presence, view }}>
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
          {!isCalledOff(duel.ending) && <ReplayButton id={presence.room.replayId} isCompact />}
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
        tools={<StandsTools stay={stay} presence={presence} />}
      />
    </main>
  );
}

/** A live duel, from the stands: its table, its battles and their results. */
export default function DuelWatcher(props: Props) {
  return (
    <>
      <Stage {...props} />
      <Reconnecting stay={props.session.stay} wayOut={watchTexts().leave} />
    </>
  );
}
