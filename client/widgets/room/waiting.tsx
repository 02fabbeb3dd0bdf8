import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import type { RoomSession } from "../../net/room-session.ts";
import { explain } from "../../platform/language/refusals.ts";
import { leaveRoom } from "../../net/current-room.ts";

/** Leaves the room, after a question if that would cost a seat: these screens appear under busy thumbs. */
export const WayOut = createContext(leaveRoom);

interface Props {
  title: string;
  detail?: string;
  wayOut: string;
  testId: string;
}

const Waiting = ({ title, detail, wayOut, testId }: Props) => (
  <div class="overlay veiled" role="status" data-testid={testId}>
    <div class="spinner" />
    <h2>{title}</h2>
    {detail && <p class="quiet">{detail}</p>}
    <Button onPress={useContext(WayOut)}>{wayOut}</Button>
  </div>
);

export const Connecting = ({ toDuel = false }) => (
  <Waiting
    testId="connecting"
    title={toDuel ? texts.value.connectingToDuel : texts.value.connecting}
    wayOut={texts.value.cancel}
  />
);

export function WaitingForPlace() {
  const [title, detail] = explain("busy");
  return <Waiting testId="busy" {...{ title, detail }} wayOut={texts.value.cancel} />;
}

/** Covers the room for as long as the link to it is down. */
export function Reconnecting({ roomSession, wayOut }: { roomSession: RoomSession; wayOut: string }) {
  if (!roomSession.reconnecting.value) return null;
  if (roomSession.isWaiting.value) return <WaitingForPlace />;
  const t = texts.value;
  const isSeated = roomSession.membership.value?.grant.seat !== undefined;
  const detail = isSeated ? t.seatHeld(SEAT_GRACE_MS / 1000) : undefined;
  return <Waiting testId="reconnecting" title={t.reconnecting} detail={detail} wayOut={wayOut} />;
}
