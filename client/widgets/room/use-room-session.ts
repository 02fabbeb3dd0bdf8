import { useLayoutEffect, useMemo } from "preact/hooks";
import { RoomSession, type RetryPolicy } from "../../net/room-session.ts";
import type { Destination } from "../../platform/destination.ts";
import { announceRoomEvents } from "./announcements.ts";

/** A session that lasts as long as a component, and as long as `destination` is the same object. */
export function useRoomSession(destination: Destination, retry?: RetryPolicy): RoomSession {
  const session = useMemo(() => new RoomSession(destination, retry), [destination]);
  useLayoutEffect(() => {
    announceRoomEvents(session);
    return () => session.leave();
  }, [session]);
  return session;
}
