import "./duel.css";
import { useEffect, useState } from "preact/hooks";
import { isTable } from "../../../shared/duel/state.ts";
import { battleCue } from "../../widgets/battle/battle-canvas.tsx";
import { Connecting, Reconnecting } from "../../widgets/room/waiting.tsx";
import { Arrival, Queue, searchAgain, type QueueProps } from "./queue.tsx";
import { Ring } from "./ring.tsx";
import { DuelSession } from "./session.ts";
import { Table } from "./table.tsx";
import { duelTexts } from "./texts.ts";

/** Everything that a player sees, from the queue to the result. */
export default function DuelScreen({ roomSession, loadAsteroids }: QueueProps) {
  const session = DuelSession.of(roomSession);
  const view = session.view.value;
  const show = session.show.value;
  const membership = roomSession.membership.value;

  const [cameByQueue] = useState(roomSession.type.peek() === "queue");
  const isMatched = cameByQueue && view !== undefined;
  useEffect(() => (isMatched ? battleCue("matchFound") : undefined), [isMatched]);
  const wasStoodUp = view?.side !== undefined && view.duel.ending?.reason === "no-show";
  useEffect(() => (wasStoodUp ? searchAgain() : undefined), [wasStoodUp]);

  if (roomSession.type.value === "queue") return <Queue {...{ roomSession, loadAsteroids }} />;
  if (!view || !membership || wasStoodUp) return <Connecting toDuel />;
  const t = duelTexts();
  const { duel, battle } = view;
  return (
    <>
      {battle && show ? (
        <Ring {...{ session, membership, view, battle, show }} />
      ) : isTable(duel) ? (
        <Table {...{ roomSession, membership, view }} />
      ) : (
        <Arrival duel={duel} />
      )}
      <Reconnecting roomSession={roomSession} wayOut={duel.stage === "battle" ? t.forfeit.action : t.leave} />
    </>
  );
}
