import { route } from "../../platform/navigation.ts";
import { fetchLatestRelease, isOffline, release } from "../../platform/release.ts";
import { isSafeToReload } from "./safe-to-reload.ts";

/** In seconds: between two checks, and for a TV to show a match's result. */
const WAIT_SECONDS = { online: 60, offline: 5, result: 12 };

/** Reloads when the server has another release, at a moment when that costs nothing. It needs no service worker. */
export function watchForUpdates(): void {
  let sinceCheck = 0;
  let sinceBusy = 0;
  const checkSoon = () => (sinceCheck = Infinity);

  function mayReload(): boolean {
    if (!isSafeToReload()) sinceBusy = -1;
    return sinceBusy >= (route.peek().name === "tv" ? WAIT_SECONDS.result : 0);
  }

  async function check(): Promise<void> {
    sinceCheck = 0;
    const latest = await fetchLatestRelease();
    if (latest && latest !== release && mayReload()) location.reload();
  }

  setInterval(() => {
    sinceCheck++;
    sinceBusy++;
    if (!mayReload()) checkSoon();
    else if (
      !document.hidden &&
      sinceCheck >= (isOffline.peek() ? WAIT_SECONDS.offline : WAIT_SECONDS.online)
    )
      void check();
  }, 1000);
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, checkSoon);
}
