import { useEffect } from "preact/hooks";
import type { RetryPolicy, RoomSession } from "../../net/room-session.ts";
import type { Destination } from "../../platform/destination.ts";
import type { Failure } from "../../platform/problems.ts";
import { useRoomSession } from "../../widgets/room/use-room-session.ts";

/** How long the TV shows why it lost a room, before it tries again. */
export const TV_RETRY_MS = 2000;

export const isRoomGone = (failure: Failure | undefined): boolean =>
  failure === "no-such-room" || failure === "removed";

/** Nobody is there to press "Try again". */
export const TV_RETRY_POLICY: RetryPolicy = {
  delayMs: TV_RETRY_MS,
  destinationAfter: (failure, last) => (isRoomGone(failure) || failure === "outdated" ? undefined : last),
};

/** The TV's session. If the server has a new release, the page reloads by itself. */
export function useTvSession(destination: Destination, retry?: RetryPolicy): RoomSession {
  const session = useRoomSession(destination, retry);
  useEffect(
    () =>
      session.end.subscribe((end) => end === "outdated" && setTimeout(() => location.reload(), TV_RETRY_MS)),
    [session],
  );
  return session;
}
