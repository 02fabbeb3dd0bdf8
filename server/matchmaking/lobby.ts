import { LOBBY_CACHE_MS, LOBBY_ROWS, type ListedDuel, type Lobby } from "../../shared/protocol/lobby.ts";
import { findRooms } from "./directory.ts";

async function duelsIn(index: "open-tables" | "running-duels") {
  return (await findRooms(index, { limit: LOBBY_ROWS })).flatMap(({ roomId, metadata }) => {
    if (!metadata?.duel) return [];
    const { format, ranked, players, turn, spectators } = metadata.duel;
    const listed: ListedDuel = { format, ranked, players, turn, spectators };
    return [{ listed, code: roomId, watchKey: metadata.watchKey }];
  });
}

export async function readLobby(): Promise<Lobby> {
  const [open, running, queues] = await Promise.all([
    duelsIn("open-tables"),
    duelsIn("running-duels"),
    findRooms("queues"),
  ]);
  return {
    open: open.map(({ listed, code }) => ({ ...listed, code })),
    running: running.map(({ listed, watchKey }) => ({ ...listed, watchKey })),
    queued: queues.reduce((sum, { metadata }) => sum + (metadata?.queued ?? 0), 0),
  };
}

/** For lists made of the rooms' own listings, which cannot outlive a room, as Colyseus's `LobbyRoom` can. */
export function brieflyCached<List>(read: () => Promise<List>): () => Promise<List> {
  let cached: { at: number; list: Promise<List> } | undefined;
  return () => {
    const now = performance.now();
    if (!cached || now - cached.at >= LOBBY_CACHE_MS) cached = { at: now, list: read() };
    return cached.list;
  };
}
