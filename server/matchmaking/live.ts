import type { LiveList, LiveMatch } from "../../shared/protocol/live.ts";
import { LOBBY_ROWS } from "../../shared/protocol/lobby.ts";
import { listRooms } from "./directory.ts";

const isBeingFought = (match: LiveMatch) => Number(match.kind === "duel" || match.stage === "fighting");

export async function readLiveList(): Promise<LiveList> {
  const matches = (await listRooms()).flatMap(({ roomId, metadata }): LiveMatch[] => {
    if (!metadata?.live) return [];
    return [{ ...metadata.live, code: metadata.live.kind === "raid" ? roomId : metadata.watchKey }];
  });
  matches.sort(
    (a, b) =>
      isBeingFought(b) - isBeingFought(a) ||
      b.spectators - a.spectators ||
      b.players.length - a.players.length,
  );
  return { matches: matches.slice(0, LOBBY_ROWS) };
}
