import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { WaitReason } from "../../net/room-connection.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { Button } from "../../ui/button.tsx";

/** Leaves the room, after a confirmation if that would cost a seat: these overlays can appear under a tapping thumb. */
export const LeaveRoomContext = createContext(leaveRoom);

interface Props {
  title: string;
  detail?: string;
  leaveLabel: string;
  testId: string;
}

const WaitingOverlay = ({ title, detail, leaveLabel, testId }: Props) => (
  <div class="overlay veiled" role="status" data-testid={testId}>
    <div class="spinner" />
    <h2>{title}</h2>
    {detail && <p class="quiet">{detail}</p>}
    <Button onPress={useContext(LeaveRoomContext)}>{leaveLabel}</Button>
  </div>
);

export const ConnectingOverlay = ({ toDuel = false }) => (
  <WaitingOverlay
    testId="connecting"
    title={toDuel ? texts.value.connectingToDuel : texts.value.connecting}
    leaveLabel={texts.value.cancel}
  />
);

/** While the server is full, or a host has yet to say yes. */
export function NotLetInOverlay({ reason }: { reason: WaitReason }) {
  const [title, detail] = explainFailure(reason);
  return <WaitingOverlay testId={reason} {...{ title, detail }} leaveLabel={texts.value.cancel} />;
}

/** Covers the room for as long as its connection is down. */
export function ReconnectingOverlay({
  roomSession,
  leaveLabel,
}: {
  roomSession: RoomSession;
  leaveLabel: string;
}) {
  if (!roomSession.reconnecting.value) return null;
  if (roomSession.waiting.value) return <NotLetInOverlay reason={roomSession.waiting.value} />;
  const t = texts.value;
  if (roomSession.isMoving.value)
    return <WaitingOverlay testId="moving" title={t.moving} leaveLabel={leaveLabel} />;
  const { seat, party } = roomSession.membership.value?.grant ?? {};
  const detail = party ? t.partyKept : seat === undefined ? undefined : t.seatHeld(SEAT_GRACE_MS / 1000);
  return (
    <WaitingOverlay testId="reconnecting" title={t.reconnecting} detail={detail} leaveLabel={leaveLabel} />
  );
}
