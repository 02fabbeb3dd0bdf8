import type { LiveList, LiveMatch } from "../../shared/protocol/live.ts";
import { LOBBY_ROWS } from "../../shared/protocol/lobby.ts";
import { findRooms } from "./directory.ts";

export async function readLiveList(): Promise<LiveList> {
  const rooms = await findRooms("live", { limit: LOBBY_ROWS });
  const matches = rooms.flatMap(({ roomId, metadata }): LiveMatch[] => {
    if (!metadata?.live) return [];
    return [{ ...metadata.live, code: metadata.live.kind === "raid" ? roomId : metadata.watchKey }];
  });
  return { matches };
}
