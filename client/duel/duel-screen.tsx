import "./duel.css";
import { useEffect, useState } from "preact/hooks";
import { isTable } from "../../shared/duel/state.ts";
import { OnDemand } from "../app/on-demand.tsx";
import { battleCue } from "../battle/battle-canvas.tsx";
import type { Stay } from "../room/stay.ts";
import { Connecting, Reconnecting } from "../room/waiting.tsx";
import { Arrival, Queue, searchAgain } from "./queue.tsx";
import { Ring } from "./ring.tsx";
import { DuelSession } from "./session.ts";
import { Table } from "./table.tsx";
import { duelTexts } from "./texts.ts";

/** Everything from the queue to the result. */
export default function DuelScreen({ stay }: { stay: Stay }) {
  const session = DuelSession.of(stay);
  const view = session.view.value;
  const show = session.show.value;
  const presence = stay.presence.value;

  const [cameByQueue] = useState(stay.type.peek() === "queue");
  const isMatched = cameByQueue && view !== undefined;
  useEffect(() => (isMatched ? battleCue("matchFound") : undefined), [isMatched]);
  const wasStoodUp = view?.side !== undefined && view.duel.ending?.reason === "no-show";
  useEffect(() => (wasStoodUp ? searchAgain() : undefined), [wasStoodUp]);

  if (stay.type.value === "queue") return <Queue stay={stay} />;
  if (!view || !presence || wasStoodUp) return <Connecting toDuel />;
  if (presence.grant.seat === undefined)
    return (
      <OnDemand
        load={() => import("../watch/duel-watcher.tsx")}
        props={{ session, presence, view }}
        meanwhile={<Connecting toDuel />}
      />
    );
  const t = duelTexts();
  const { duel, battle } = view;
  return (
    <>
      {battle && show ? (
        <Ring {...{ session, presence, view, battle, show }} />
      ) : isTable(duel) ? (
        <Table {...{ stay, presence, view }} />
      ) : (
        <Arrival duel={duel} />
      )}
      <Reconnecting stay={stay} wayOut={duel.stage === "battle" ? t.forfeit.action : t.leave} />
    </>
  );
}
