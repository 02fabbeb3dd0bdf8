import { route } from "../../platform/navigation.ts";
import { isIdle } from "./moments.ts";
import { isOffline, latestRelease, release } from "../../platform/release.ts";

/** In seconds: between two checks, and for a big screen to show a match's result. */
const WAIT = { online: 60, offline: 5, result: 12 };

/** Reloads when the server has another release, at a moment when that costs nothing. It needs no service worker. */
export function watchForUpdates(): void {
  let sinceCheck = 0;
  let sinceBusy = 0;
  const checkSoon = () => (sinceCheck = Infinity);

  function mayReload(): boolean {
    if (!isIdle()) sinceBusy = -1;
    return sinceBusy >= (route.peek().name === "tv" ? WAIT.result : 0);
  }

  async function check(): Promise<void> {
    sinceCheck = 0;
    const latest = await latestRelease();
    if (latest && latest !== release && mayReload()) location.reload();
  }

  setInterval(() => {
    sinceCheck++;
    sinceBusy++;
    if (!mayReload()) checkSoon();
    else if (!document.hidden && sinceCheck >= (isOffline.peek() ? WAIT.offline : WAIT.online)) void check();
  }, 1000);
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, checkSoon);
}
