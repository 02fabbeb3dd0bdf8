import { useCallback, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { RaidHud } from "../modes/raid/hud/hud.tsx";
import { RaidSession } from "../modes/raid/session.ts";
import type { RoomSession } from "../net/room-session.ts";
import { controls } from "../platform/controls/controls.ts";
import { texts } from "../platform/language/index.ts";
import { useFrameSource } from "../render/raid-frame-source.ts";
import { LazyScreen } from "../ui/lazy-screen.tsx";
import { ConnectingOverlay, ReconnectingOverlay } from "../widgets/room/connection-overlays.tsx";
import type { RaidFrame } from "../../shared/view/raid-frame.ts";
import { toast } from "../ui/toast.tsx";
import { bossName } from "../widgets/raid/mechanic-texts.ts";

function useBossChangeToast(frame: RaidFrame | undefined): void {
  const id = frame?.encounter.id;
  const known = useRef(id);
  useEffect(() => {
    if (frame && !frame.run && known.current && known.current !== id)
      toast(texts.value.bossChanged(bossName(frame)));
    known.current = id;
  }, [id]);
}

/** A raid's room, for a player or for a spectator. */
export function RaidRoomScreen({ roomSession }: { roomSession: RoomSession }) {
  const session = RaidSession.of(roomSession);
  function nextFrame() {
    const frame = session.frameOrRecap(performance.now(), controls);
    return frame && { frame, seat: session.seat };
  }
  useFrameSource(useCallback(nextFrame, [session]));
  // From the first paint on: a plain effect runs a frame later, and a reload may come sooner.
  useLayoutEffect(() => {
    addEventListener("pagehide", session.saveForReload);
    return () => removeEventListener("pagehide", session.saveForReload);
  }, [session]);

  const view = session.view.value;
  useBossChangeToast(view?.frame);
  if (!view) return <ConnectingOverlay />;
  if (view.grant.seat === undefined)
    return (
      <LazyScreen
        load={() => import("../viewing/live/watch-raid.tsx")}
        props={{ roomSession, view }}
        meanwhile={<ConnectingOverlay />}
      />
    );
  return (
    <>
      <RaidHud session={session} view={view} frozen={roomSession.reconnecting.value} />
      <ReconnectingOverlay roomSession={roomSession} leaveLabel={texts.value.leave} />
    </>
  );
}
