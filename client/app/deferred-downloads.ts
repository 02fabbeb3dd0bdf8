import { soundEngine } from "../audio/sound.ts";
import { loadDeferred } from "../platform/deferred.ts";
import { explainFailure } from "../platform/language/refusal-texts.ts";
import { route } from "../platform/navigation.ts";
import { toast } from "../ui/toast.tsx";
import { currentRaidStage } from "./web-app/safe-to-reload.ts";

const CHECK_EVERY_MS = 100;

/** Downloads what was deferred as soon as that delays no raid: once the hero can move, or the visitor does something else. */
export function scheduleDeferredDownloads(): void {
  let hasActed = false;
  for (const type of ["pointerup", "keyup"])
    addEventListener(type, () => (hasActed = true), { capture: true, once: true });
  const timer = setInterval(() => {
    if (route.peek().name === "home" ? !hasActed : currentRaidStage() === "connecting") return;
    clearInterval(timer);
    loadDeferred();
  }, CHECK_EVERY_MS);

  // Sound has no screen on which to say that trying again will not help.
  soundEngine.failure.subscribe(
    (failure) => failure === "outdated" && toast(explainFailure(failure).join(". ")),
  );
}
