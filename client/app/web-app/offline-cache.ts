import { loadDeferred } from "../../platform/deferred.ts";
import { route } from "../../platform/navigation.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import type { CacheRequest } from "../../service-worker/release.ts";
import { PAGES } from "../pages.ts";
import { currentRaidStage, isInMatch } from "./safe-to-reload.ts";

/** Most visitors have asked for a raid by then, and their first download is all that they wait for. */
const QUIET_SECONDS = 10;

async function sendToWorker(request: CacheRequest): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("/sw.js");
    // Registering does not look for this release's worker, if an earlier one is there.
    await registration.update();
    const post = () =>
      (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(request);
    post();
    // Only a worker that has taken over clears up.
    serviceWorker.oncontrollerchange = post;
  } catch {
    // Plain http, a private window, or no network. The game needs no worker.
  }
}

/** Calls back each second, once the raid's stage has been a wanted one for a while. */
function whenQuiet(isWanted: (stage: ReturnType<typeof currentRaidStage>) => boolean, act: () => void): void {
  // Whoever comes for the asteroid game or has installed the app may well be back with no network.
  const isEager = location.pathname === "/asteroids" || !matchMedia("(display-mode: browser)").matches;
  let seconds = isEager ? QUIET_SECONDS : 0;
  setInterval(() => {
    seconds = isWanted(currentRaidStage()) ? seconds + 1 : 0;
    if (seconds >= QUIET_SECONDS) act();
  }, 1000);
}

/** Caches files in case the server goes down or is updated, at times when that delays nothing. */
export function cacheFilesWhenQuiet(release: string): void {
  // These are small, and over plain http there is no worker to supply them later.
  let asteroids: Promise<unknown> | undefined;
  whenQuiet(
    (stage) => stage !== "connecting",
    () => {
      loadDeferred();
      asteroids ??= PAGES.asteroids.load().catch(() => undefined);
    },
  );

  let hasPlayed = loadStored("hasPlayed") === true;
  route.subscribe(() => isInMatch() && saveStored("hasPlayed", (hasPlayed = true)));
  let sent: boolean | undefined;
  whenQuiet(
    (stage) => ["none", "won", "lost"].includes(stage),
    () => sent !== hasPlayed && void sendToWorker({ release, hasPlayed: (sent = hasPlayed) }),
  );
  addEventListener("online", () => (sent = undefined));
}
