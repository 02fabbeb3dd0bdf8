import type { Room } from "@colyseus/core";
import { log } from "../log.ts";
import type { RaidRoom } from "../rooms/raid-room.ts";
import { newsOf } from "../rooms/seats.ts";
import { noticesAfter } from "../store/notices.ts";
import { describe, findGuest } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";

const NOTICE_POLL_MS = 2000;

/** Rooms of every type are, the queue included. */
type Listener = Pick<RaidRoom, "hear">;

/** As the profile is now, whatever the notice said: it may have been banned and let back in between two polls. */
async function newsFor(db: Db, guestId: string) {
  const row = (await findGuest(db, guestId))?.profile;
  if (!row) return undefined;
  return row.bannedAt ? "banned" : newsOf(await describe(db, row));
}

/**
 * Passes what `downworld profile` did, after notice `seen`, on to this process's rooms. Every process reads for
 * itself, so this needs neither Redis nor a route. Returns the way to stop.
 */
export function watchNotices(store: Store, seen: number, localRooms: () => Room[]): () => void {
  let isPolling = false;

  async function poll(): Promise<void> {
    for (const { id, profileId, action, guestId } of await store.read((db) => noticesAfter(db, seen))) {
      const news = guestId && (await store.read((db) => newsFor(db, guestId)));
      seen = id;
      log.info({ profile: profileId, action }, "a profile was moderated");
      if (news) for (const room of localRooms()) tell(room, guestId, news);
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

function tell(room: Room, ...news: Parameters<Listener["hear"]>): void {
  try {
    (room as Room & Listener).hear(...news);
  } catch (error) {
    log.error({ err: error, room: room.roomId }, "fault in a room");
  }
}
