import { signal } from "@preact/signals";

/** A browser that gives a lost context back does so sooner than this. iOS often never does (WebKit bug 261313). */
const RESTORE_TIMEOUT_MS = 3000;
/** With no lost frame for this long, the picture is back or is no longer on show. */
const QUIET_MS = 1500;

/** A canvas that is on show has lost its WebGL context, and it has not come back. */
export const isWebGlContextLost = signal(false);

let lostSince: number | undefined;
let quiet: ReturnType<typeof setTimeout> | undefined;

/** Only frames count, so a hidden page or a covered canvas raises no alarm. */
export function reportLostContextFrame(): void {
  lostSince ??= performance.now();
  isWebGlContextLost.value = performance.now() - lostSince > RESTORE_TIMEOUT_MS;
  clearTimeout(quiet);
  quiet = setTimeout(() => {
    lostSince = undefined;
    isWebGlContextLost.value = false;
  }, QUIET_MS);
}
