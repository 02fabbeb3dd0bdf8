import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { leaveRoom } from "../../net/current-room.ts";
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

export function ServerFullOverlay() {
  const [title, detail] = explainFailure("busy");
  return <WaitingOverlay testId="busy" {...{ title, detail }} leaveLabel={texts.value.cancel} />;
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
  if (roomSession.isWaiting.value) return <ServerFullOverlay />;
  const t = texts.value;
  const isSeated = roomSession.membership.value?.grant.seat !== undefined;
  const detail = isSeated ? t.seatHeld(SEAT_GRACE_MS / 1000) : undefined;
  return (
    <WaitingOverlay testId="reconnecting" title={t.reconnecting} detail={detail} leaveLabel={leaveLabel} />
  );
}
