/** The time that a player needs to see that the screen has changed, and to stop. */
const REACTION_MS = 1000;
/** A click follows its release within this time. */
const CLICK_MS = 400;

const PRESSES = ["keydown", "pointerdown"];
const RELEASES = ["keyup", "pointerup", "pointercancel"];

const sourceOf = (event: Event): string | number =>
  event instanceof KeyboardEvent ? event.code : (event as PointerEvent).pointerId;

/**
 * Tracks the keys and fingers that are down. After `block`, their events are swallowed until they are released,
 * and so is any press in the next second: it was meant for the previous screen.
 */
export function createStrayInputBlocker(): { block: () => void; dispose: () => void } {
  const strayInputs = new Set<string | number>();
  const listening = new AbortController();
  let stage: "tracking" | "blocking" | "draining" = "tracking";

  function endIfDrained(): void {
    if (stage === "draining" && strayInputs.size === 0) setTimeout(() => listening.abort(), CLICK_MS);
  }

  let lastWasStray = false;
  function onInput(event: Event): void {
    const { type } = event;
    if (PRESSES.includes(type) && stage !== "draining") strayInputs.add(sourceOf(event));
    if (type !== "click") lastWasStray = strayInputs.has(sourceOf(event));
    if (RELEASES.includes(type) && strayInputs.delete(sourceOf(event))) endIfDrained();
    // The controls must still get `keyup`, or the key would stay held.
    if (stage === "tracking" || type === "keyup" || !(lastWasStray || stage === "blocking")) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  const { signal } = listening;
  for (const type of [...PRESSES, ...RELEASES, "click"])
    addEventListener(type, onInput, { capture: true, signal });
  // Releases go unreported while the page is in the background.
  function clearPressed(): void {
    strayInputs.clear();
    endIfDrained();
  }
  addEventListener("blur", clearPressed, { signal });

  function block(): void {
    stage = "blocking";
    setTimeout(() => {
      stage = "draining";
      endIfDrained();
    }, REACTION_MS);
  }
  return { block, dispose: () => listening.abort() };
}
