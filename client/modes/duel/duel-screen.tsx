import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import "./duel.css";
import { useEffect, useState } from "preact/hooks";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { ConnectingOverlay, ReconnectingOverlay } from "../../widgets/room/connection-overlays.tsx";
import { DuelBattle } from "./duel-battle.tsx";
import { MatchFoundScreen, QueueScreen, requeueAfterNoShow, type QueueProps } from "./queue.tsx";
import { DuelSession } from "./session.ts";
import { DuelTable } from "./table.tsx";
import { duelTexts } from "./texts.ts";

/** Everything that a player sees, from the queue to the result. */
export default function DuelScreen({ roomSession, loadAsteroids }: QueueProps) {
  const session = DuelSession.of(roomSession);
  const view = session.view.value;
  const playback = session.playback.value;
  const membership = roomSession.membership.value;

  const [cameByQueue] = useState(roomSession.type.peek() === "queue");
  const isMatched = cameByQueue && view !== undefined;
  useEffect(() => (isMatched ? playBattleCue("matchFound") : undefined), [isMatched]);
  const wasNoShow =
    view?.side !== undefined && duelPolicyOf(view.duel).isMatchmade && view.duel.ending?.reason === "no-show";
  useEffect(() => (wasNoShow ? requeueAfterNoShow() : undefined), [wasNoShow]);

  if (roomSession.type.value === "queue") return <QueueScreen {...{ roomSession, loadAsteroids }} />;
  if (!view || !membership || wasNoShow) return <ConnectingOverlay toDuel />;
  const t = duelTexts();
  const { duel, battle } = view;
  return (
    <>
      {battle && playback ? (
        <DuelBattle {...{ session, membership, view, battle, playback }} />
      ) : duelPolicyOf(duel).isTable ? (
        <DuelTable {...{ roomSession, membership, view }} />
      ) : (
        <MatchFoundScreen duel={duel} />
      )}
      <ReconnectingOverlay
        roomSession={roomSession}
        leaveLabel={duel.stage === "battle" ? t.forfeit.action : t.leave}
      />
    </>
  );
}
