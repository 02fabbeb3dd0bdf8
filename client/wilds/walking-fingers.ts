const WALKING = ".on-screen, .valley-canvas";

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * A sheet takes the place of the controls while thumbs are still on them. This keeps such a thumb, as it lifts, from
 * pressing the button that has come under it. Returns the function that stops it.
 */
export function fenceWalkingFingers(): () => void {
  const fingers = new Set<number>();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  function land(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    if (event.pointerType !== "touch" || !isWithin(event, WALKING)) return;
    fingers.add(event.pointerId);
    // No click follows then. It goes on the element itself, which may have left the page by that time.
    event.target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
      once: true,
    });
  }
  function lift(event: PointerEvent): void {
    if (fingers.delete(event.pointerId) && !isWithin(event, WALKING)) event.stopPropagation();
  }
  addEventListener("pointerdown", land, options);
  addEventListener("pointerup", lift, options);
  return () => listening.abort();
}
