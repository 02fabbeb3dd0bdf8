import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BrawlRoomSchema } from "../../shared/protocol/brawl.ts";
import type { Stay } from "../room/stay.ts";
import { BrawlFeed } from "./feed.ts";

export function useFeed(stay: Stay): BrawlFeed {
  const feed = useMemo(() => {
    const created = new BrawlFeed(location.origin);
    const stop = stay.follow<BrawlRoomSchema>("brawl", (socket) => {
      if (socket) created.attach(socket.room, socket.grant.watchKey);
    });
    return { created, stop };
  }, [stay]);
  useLayoutEffect(() => feed.stop, [feed]);
  return feed.created;
}
