import type { ScreenPoint } from "./types.ts";

/** A press that moves further or lasts longer than this is steering, not a tap. */
const TAP = { pixels: 12, ms: 450 };

interface Listeners {
  onTap(point: ScreenPoint): void;
  /** Undefined once the mouse has left the scene. */
  onHover(point: ScreenPoint | undefined): void;
}

/**
 * Reports taps, clicks and the mouse on a canvas, and on whatever lies over it with `data-see-through`, such as
 * the stick's half of the screen. It uses pointer events, since `click` never fires while another finger holds the
 * stick.
 */
export function listenForTapsAndHover(canvas: HTMLElement, listeners: Listeners): () => void {
  const presses = new Map<number, PointerEvent>();
  const stopper = new AbortController();
  const on = (type: `pointer${"down" | "move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void) =>
    addEventListener(type, listener, { capture: true, signal: stopper.signal });
  const isOnScene = ({ target }: Event) =>
    target === canvas || (target instanceof Element && target.closest("[data-see-through]") !== null);
  const pointOf = ({ clientX, clientY }: PointerEvent): ScreenPoint => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    if (event.button === 0 && isOnScene(event)) presses.set(event.pointerId, event);
  });
  on("pointermove", (event) => {
    const press = presses.get(event.pointerId) ?? event;
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP.pixels)
      presses.delete(event.pointerId);
    listeners.onHover(event.pointerType === "mouse" && isOnScene(event) ? pointOf(event) : undefined);
  });
  on("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press && event.timeStamp - press.timeStamp <= TAP.ms) listeners.onTap(pointOf(press));
  });
  on("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  return () => stopper.abort();
}
