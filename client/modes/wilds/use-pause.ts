import { useEffect } from "preact/hooks";
import type { WildsSession } from "./session.ts";

/** Pauses the frost while the player cannot walk, or has the page hidden. It is sent again on each new socket. */
export function useFrostPause(session: WildsSession, isBusy: boolean): void {
  useEffect(() => {
    const report = () => void session.roomSession.send("pause", { paused: isBusy || document.hidden });
    report();
    document.addEventListener("visibilitychange", report);
    return () => document.removeEventListener("visibilitychange", report);
  }, [isBusy, session.reconnecting.value]);
}
