// A touch acts only on what it landed on: a screen that opens under a held thumb is not pressed as the thumb lifts.

const landings = new Map<number, EventTarget[]>();

const elementAt = ({ clientX, clientY }: PointerEvent) => document.elementFromPoint(clientX, clientY);
const controlAt = (event: PointerEvent) => elementAt(event)?.closest("button, a") ?? elementAt(event);

/** No click follows this touch. The listener goes on the touched element, which may have left the page by then. */
export function dropClick({ target }: PointerEvent, isStray = () => true): void {
  target?.addEventListener("touchend", (end) => end.cancelable && isStray() && end.preventDefault(), {
    once: true,
  });
}

/** For a `pointerup`: a finger has both landed on the listening element and lifted from it. */
export function isTap(event: PointerEvent): boolean {
  const element = event.currentTarget as Element;
  return !!landings.get(event.pointerId)?.includes(element) && element.contains(elementAt(event));
}

function land(event: PointerEvent): void {
  if (event.pointerType !== "touch") return;
  if (event.isPrimary) landings.clear();
  landings.set(event.pointerId, event.composedPath());
  const touched = controlAt(event);
  dropClick(event, () => controlAt(event) !== touched);
}

addEventListener("pointerdown", land, true);
