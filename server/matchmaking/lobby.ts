import { LOBBY_CACHE_MS, LOBBY_ROWS, ROOM_TYPES, type Lobby } from "../../shared/protocol/lobby.ts";
import { listRooms } from "./directory.ts";

export async function readLobby(): Promise<Lobby> {
  const lobby: Lobby = { open: [], running: [], queued: 0 };
  for (const { name, roomId, metadata } of await listRooms()) {
    if (name === ROOM_TYPES.queue) lobby.queued += metadata?.guestIds.length ?? 0;
    if (!metadata?.duel || metadata.private) continue;
    const { format, ranked, players, turn, spectators } = metadata.duel;
    const listed = { format, ranked, players, turn, spectators };
    if (metadata.open) lobby.open.push({ ...listed, code: roomId });
    else if (turn > 0) lobby.running.push({ ...listed, watchKey: metadata.watchKey });
  }
  const strength = ({ players }: Lobby["running"][number]) =>
    players.reduce((sum, { rating = 0 }) => sum + rating, 0);
  lobby.running.sort((a, b) => strength(b) - strength(a));
  return { ...lobby, open: lobby.open.slice(0, LOBBY_ROWS), running: lobby.running.slice(0, LOBBY_ROWS) };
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
