/** The time that a player needs to see that the screen has changed, and to stop. */
const REACTION_MS = 1000;
/** A click follows its release within this time. */
const CLICK_MS = 400;

const PRESSES = ["keydown", "pointerdown"];
const RELEASES = ["keyup", "pointerup", "pointercancel"];

const sourceOf = (event: Event): string | number =>
  event instanceof KeyboardEvent ? event.code : (event as PointerEvent).pointerId;

/**
 * Follows the keys and fingers that are down. Once it is raised, those reach nothing until
 * they are released, and nor does any press of the next second: it was meant for the screen before.
 */
export function createStrayInputBlocker(): { raise: () => void; remove: () => void } {
  const strays = new Set<string | number>();
  const listening = new AbortController();
  let stage: "following" | "deaf" | "draining" = "following";

  function endIfDrained(): void {
    if (stage === "draining" && strays.size === 0) setTimeout(() => listening.abort(), CLICK_MS);
  }

  let lastWasStray = false;
  function hear(event: Event): void {
    const { type } = event;
    if (PRESSES.includes(type) && stage !== "draining") strays.add(sourceOf(event));
    if (type !== "click") lastWasStray = strays.has(sourceOf(event));
    if (RELEASES.includes(type) && strays.delete(sourceOf(event))) endIfDrained();
    // The controls must still hear of a key's release, or it would stay held.
    if (stage === "following" || type === "keyup" || !(lastWasStray || stage === "deaf")) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  const { signal } = listening;
  for (const type of [...PRESSES, ...RELEASES, "click"])
    addEventListener(type, hear, { capture: true, signal });
  // Releases go unreported while the page is in the background.
  function forget(): void {
    strays.clear();
    endIfDrained();
  }
  addEventListener("blur", forget, { signal });

  function raise(): void {
    stage = "deaf";
    setTimeout(() => {
      stage = "draining";
      endIfDrained();
    }, REACTION_MS);
  }
  return { raise, remove: () => listening.abort() };
}
