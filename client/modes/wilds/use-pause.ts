import { useEffect } from "preact/hooks";
import type { WildsSession } from "./session.ts";

/** Holds the cold off while the player cannot walk, or has the page hidden. Each new socket is told again. */
export function usePauseReports(session: WildsSession, isBusy: boolean): void {
  useEffect(() => {
    const tell = () => void session.roomSession.send("pause", { paused: isBusy || document.hidden });
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [isBusy, session.reconnecting.value]);
}
