import type { Room } from "@colyseus/core";
import { log } from "../log.ts";
import { profileUpdateOf } from "../rooms/common/ticket.ts";
import type { RaidRoom } from "../rooms/raid/raid-room.ts";
import type { Store } from "../store/store.ts";

const NOTICE_POLL_MS = 2000;

/** Rooms of every type have this method, the queue included. */
type Listener = Pick<RaidRoom, "hear">;

/**
 * Passes what `downworld profile` did, after notice `seen`, on to this process's rooms, and keeps the guests in
 * `banned` up to date. Every process reads for itself, so this needs neither Redis nor a route. Returns a function that stops it.
 */
export function pollModerationNotices(
  store: Store,
  seen: number,
  banned: Set<string>,
  localRooms: () => Room[],
): () => void {
  let isPolling = false;

  async function poll(): Promise<void> {
    for (const { id, profileId, action, guestId, profile } of await store.run(
      {},
      "lookUp",
      "noticesAfter",
      seen,
    )) {
      seen = id;
      log.info({ profile: profileId, action }, "a profile was moderated");
      if (!guestId || !profile) continue;
      banned[profile.banned ? "add" : "delete"](guestId);
      for (const room of localRooms())
        notifyRoom(room, guestId, profile.banned ? "banned" : profileUpdateOf(profile));
    }
  }

  const timer = setInterval(() => {
    if (isPolling) return;
    isPolling = true;
    void poll()
      // The store has logged why, and the next poll starts from the same notice.
      .catch(() => undefined)
      .finally(() => (isPolling = false));
  }, NOTICE_POLL_MS).unref();
  return () => clearInterval(timer);
}

function notifyRoom(room: Room, ...update: Parameters<Listener["hear"]>): void {
  try {
    (room as Room & Listener).hear(...update);
  } catch (error) {
    log.error({ err: error, room: room.roomId }, "fault in a room");
  }
}
