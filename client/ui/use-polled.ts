import { useEffect, useState } from "preact/hooks";
import { LOBBY_CACHE_MS } from "../../shared/protocol/lobby.ts";
import { apiGet } from "../net/api.ts";

const REFRESH_MS = 2 * LOBBY_CACHE_MS;
const TIMEOUT_MS = 8000;

export interface PolledList<List> {
  /** The last one that came, if any has. */
  list?: List;
  isStale: boolean;
}

/** Polls a list, but not while the page is hidden, and never twice at once. */
export function usePolledList<List>(path: string): PolledList<List> {
  const [live, setLive] = useState<PolledList<List>>({ isStale: false });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function refresh(): Promise<void> {
      if (!document.hidden) {
        const list = await apiGet<List>(location.origin, path, TIMEOUT_MS).catch(() => undefined);
        setLive((last) => ({ list: list ?? last.list, isStale: !list }));
      }
      if (isShown) timer = setTimeout(() => void refresh(), REFRESH_MS);
    }
    void refresh();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [path]);
  return live;
}
