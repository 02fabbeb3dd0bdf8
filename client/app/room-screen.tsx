import { useEffect, useRef } from "preact/hooks";
import { partyRoomOf } from "../../shared/protocol/lobby.ts";
import { isMusicOnTv } from "../audio/sound.ts";
import { leaveRoom } from "../net/current-room.ts";
import type { RoomMembership, RoomSession } from "../net/room-session.ts";
import { deferUntilAsked } from "../platform/deferred.ts";
import { enterFullScreenAtFirstTouch, keepAwake } from "../platform/device.ts";
import { texts } from "../platform/language/index.ts";
import { DeferredDialog } from "../ui/deferred-dialog.tsx";
import { LazyScreen } from "../ui/lazy-screen.tsx";
import {
  ConnectingOverlay,
  LeaveRoomContext,
  NotLetInOverlay,
} from "../widgets/room/connection-overlays.tsx";
import { useLeaveConfirmation } from "../widgets/room/leave-confirmation.tsx";
import { isPartyDialogOpen } from "../widgets/room/party-button.tsx";
import { RaidRoomScreen } from "./raid-room.tsx";

const loadAsteroids = () => import("../modes/asteroids/asteroids-while-waiting.tsx");
const partyCode = deferUntilAsked("party", () => import("./party-layer.tsx"));

interface Props {
  roomSession: RoomSession;
}

/** The screen for each type of room. */
function ModeScreen({ roomSession }: Props) {
  const [roomType, membership] = [roomSession.type.value, roomSession.membership.value];
  // The queue has no membership, so this covers the way back to it too.
  const waiting = roomSession.waiting.value;
  if (waiting && !membership) return <NotLetInOverlay reason={waiting} />;
  if (roomType === "hall")
    return <LazyScreen load={() => import("../modes/party/hall.tsx")} props={{ roomSession }} />;
  if (roomType === "brawl")
    return (
      <LazyScreen
        key="brawl"
        load={() => import("../modes/brawl/brawl-screen.tsx")}
        props={{ roomSession }}
      />
    );
  if (roomType !== "duel" && roomType !== "queue") {
    // A new type of room fails here until it has a screen. The Wilds are a page, and a code's type is at first unknown.
    roomType satisfies "raid" | "descent" | "wilds" | undefined;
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

/** Each of a party's rooms after the first gets a fresh screen. */
function useRoomKey(membership: RoomMembership | undefined): string | undefined {
  const id = partyRoomOf(membership?.grant);
  const first = useRef(id);
  first.current ??= id;
  return id === first.current ? undefined : id;
}

function PartySlot({ roomSession }: Props) {
  const code = partyCode();
  const loaded = code.module.value;
  if (loaded) return <loaded.PartyLayer roomSession={roomSession} />;
  if (!isPartyDialogOpen.value) return null;
  return (
    <DeferredDialog
      code={code}
      title={texts.value.host.title}
      onClose={() => (isPartyDialogOpen.value = false)}
    >
      {() => null}
    </DeferredDialog>
  );
}

export function RoomScreen({ roomSession }: Props) {
  useEffect(keepAwake, []);
  useEffect(() => () => void (isPartyDialogOpen.value = false), []);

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
  const isMember = membership?.grant.party?.member !== undefined;
  const { confirmLeave, dialog } = useLeaveConfirmation({
    onLeave: leaveRoom,
    detail: costs[isMember && membership.grant.seat === undefined ? "party" : (type ?? "")],
    // A spectator has nothing to lose. After a reload, a player has a seat before the page knows it.
    isActive: membership
      ? membership.grant.seat !== undefined || isMember
      : roomSession.destination.kind === "join" && !roomSession.waiting.value,
  });
  return (
    <LeaveRoomContext.Provider value={confirmLeave}>
      <ModeScreen key={useRoomKey(membership)} roomSession={roomSession} />
      {membership?.grant.party && <PartySlot roomSession={roomSession} />}
      {dialog}
    </LeaveRoomContext.Provider>
  );
}
