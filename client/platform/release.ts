import { signal } from "@preact/signals";

const TIMEOUT_MS = 8000;

/** The build that this page runs. The development server gives none. */
export const { release } = document.documentElement.dataset;

/** The server did not answer when it was last asked. A page that the service worker had to supply starts so. */
export const isOffline = signal("kept" in document.documentElement.dataset);

/** The build that the server has now, if it can be reached. An unchanged page costs a 304. */
export async function fetchLatestRelease(): Promise<string | undefined> {
  let latest: string | undefined;
  try {
    const response = await fetch("/", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    latest = /data-release="(\w+)"/.exec(await response.text())?.[1];
  } catch {
    // Offline, like a proxy's error page or a hotel's sign-in.
  }
  isOffline.value = !latest;
  return latest;
}
