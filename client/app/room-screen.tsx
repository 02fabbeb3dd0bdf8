import { useEffect } from "preact/hooks";
import { isMusicOnTv } from "../audio/sound.ts";
import { leaveRoom } from "../net/current-room.ts";
import type { RoomSession } from "../net/room-session.ts";
import { enterFullScreenAtFirstTouch, keepAwake } from "../platform/device.ts";
import { texts } from "../platform/language/index.ts";
import { LazyScreen } from "../ui/lazy-screen.tsx";
import {
  ConnectingOverlay,
  LeaveRoomContext,
  ServerFullOverlay,
} from "../widgets/room/connection-overlays.tsx";
import { useLeaveConfirmation } from "../widgets/room/leave-confirmation.tsx";
import { RaidRoomScreen } from "./raid-room.tsx";

const loadAsteroids = () => import("../modes/asteroids/asteroids-while-waiting.tsx");

interface Props {
  roomSession: RoomSession;
}

/** The screen for each type of room. */
function ModeScreen({ roomSession }: Props) {
  const [roomType, membership] = [roomSession.type.value, roomSession.membership.value];
  // The queue has no membership, so this covers the way back to it too.
  if (roomSession.isWaiting.value && !membership) return <ServerFullOverlay />;
  if (roomType === "brawl")
    return <LazyScreen load={() => import("../modes/brawl/brawl-screen.tsx")} props={{ roomSession }} />;
  if (roomType !== "duel" && roomType !== "queue") {
    // A new type of room fails here until it has a screen. The Wilds are a page, and a code's type is at first unknown.
    roomType satisfies "raid" | "wilds" | undefined;
    return <RaidRoomScreen roomSession={roomSession} />;
  }
  const meanwhile = <ConnectingOverlay toDuel />;
  return membership && membership.grant.seat === undefined ? (
    <LazyScreen
      key="watch"
      load={() => import("../viewing/live/watch-duel.tsx")}
      props={{ roomSession, membership }}
      meanwhile={meanwhile}
    />
  ) : (
    <LazyScreen
      key="play"
      load={() => import("../modes/duel/duel-screen.tsx")}
      props={{ roomSession, loadAsteroids }}
      meanwhile={meanwhile}
    />
  );
}

export function RoomScreen({ roomSession }: Props) {
  useEffect(keepAwake, []);

  const membership = roomSession.membership.value;
  // Whoever came by a watch key is not in the same room as the TV.
  const hearsTv = membership?.grant.code !== undefined && membership.room.screenMusic;
  useEffect(() => {
    isMusicOnTv.value = hearsTv;
    return () => void (isMusicOnTv.value = false);
  }, [hearsTv]);

  const type = roomSession.type.value;
  // A brawl's lists read as well upright.
  useEffect(() => (type && type !== "brawl" ? enterFullScreenAtFirstTouch() : undefined), [type]);

  const costs: Partial<Record<string, string>> = texts.value.leaveWarnings;
  const { confirmLeave, dialog } = useLeaveConfirmation({
    onLeave: leaveRoom,
    detail: costs[type ?? ""],
    // A spectator has nothing to lose. After a reload, a player has a seat before the page knows it.
    isActive: membership
      ? membership.grant.seat !== undefined
      : roomSession.destination.kind === "join" && !roomSession.isWaiting.value,
  });
  return (
    <LeaveRoomContext.Provider value={confirmLeave}>
      <ModeScreen roomSession={roomSession} />
      {dialog}
    </LeaveRoomContext.Provider>
  );
}
