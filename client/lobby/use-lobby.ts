import { useEffect, useState } from "preact/hooks";
import { LOBBY_CACHE_MS, type Lobby } from "../../shared/protocol/lobby.ts";
import { get } from "../net/api.ts";

const REFRESH_MS = 2 * LOBBY_CACHE_MS;
const TIMEOUT_MS = 8000;

export interface LiveLobby {
  /** The last list that came, if any has. */
  lobby?: Lobby;
  isStale: boolean;
}

/** Asks again and again, but not while the page is hidden, and never twice at once. */
export function useLobby(): LiveLobby {
  const [live, setLive] = useState<LiveLobby>({ isStale: false });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function refresh(): Promise<void> {
      if (!document.hidden) {
        const lobby = await get<Lobby>(location.origin, "/duels", TIMEOUT_MS).catch(() => undefined);
        setLive((last) => ({ lobby: lobby ?? last.lobby, isStale: !lobby }));
      }
      if (isShown) timer = setTimeout(() => void refresh(), REFRESH_MS);
    }
    void refresh();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  return live;
}
