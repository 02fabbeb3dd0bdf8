import { signal } from "@preact/signals";

/** A browser that restores a lost context does so sooner than this. iOS often never does (WebKit bug 261313). */
const RESTORE_TIMEOUT_MS = 3000;
/** With no lost frame for this long, the context is restored or its canvas is no longer shown. */
const QUIET_MS = 1500;

/** A visible canvas has lost its WebGL context, and it has not been restored. */
export const isWebGlContextLost = signal(false);

let lostSince: number | undefined;
let quiet: ReturnType<typeof setTimeout> | undefined;

/** Only drawn frames count, so a hidden page or a covered canvas is not reported. */
export function reportLostContextFrame(): void {
  lostSince ??= performance.now();
  isWebGlContextLost.value = performance.now() - lostSince > RESTORE_TIMEOUT_MS;
  clearTimeout(quiet);
  quiet = setTimeout(() => {
    lostSince = undefined;
    isWebGlContextLost.value = false;
  }, QUIET_MS);
}
