import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BrawlRoomSchema } from "../../../shared/protocol/brawl.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { BrawlFeed } from "./feed.ts";

export function useBrawlFeed(roomSession: RoomSession): BrawlFeed {
  const feed = useMemo(() => {
    const created = new BrawlFeed(location.origin);
    const stop = roomSession.follow<BrawlRoomSchema>("brawl", (socket) => {
      if (socket) created.attach(socket.room, socket.grant.watchKey);
    });
    return { created, stop };
  }, [roomSession]);
  useLayoutEffect(() => feed.stop, [feed]);
  return feed.created;
}
