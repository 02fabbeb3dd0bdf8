import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import type { LiveList, LiveMatch } from "../../shared/protocol/live.ts";
import { LOBBY_ROWS } from "../../shared/protocol/lobby.ts";
import { findRooms } from "./directory.ts";

/** For the raids of an earlier release's process, which name no boss. */
const DEFAULT_LISTING = { boss: DEFAULT_ENCOUNTER.id, bossNames: DEFAULT_ENCOUNTER.names };

export async function readLiveList(): Promise<LiveList> {
  const rooms = await findRooms("live", { limit: LOBBY_ROWS });
  const matches = rooms.flatMap(({ roomId, metadata }): LiveMatch[] => {
    if (!metadata?.live) return [];
    const { live, watchKey } = metadata;
    return [
      live.kind === "raid" ? { ...DEFAULT_LISTING, ...live, code: roomId } : { ...live, code: watchKey },
    ];
  });
  return { matches };
}
