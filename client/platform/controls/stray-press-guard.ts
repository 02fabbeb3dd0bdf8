// The one guard against presses that were not aimed. A touch acts only on what it landed on, so a screen that opens
// under a held thumb is not pressed as the thumb lifts. And of a burst of taps, clicks or keys, only the first acts.
import { BURST_LIMITS, TapBurstFilter, type Tap, type TapBurst } from "./tap-bursts.ts";

type Control = Element | null;

const CONTROLS = "button, a, [data-repeats], [data-skips]";

const bursts = new TapBurstFilter<Control>();
const activePointers = new Map<
  number,
  { path: EventTarget[]; isAccepted: boolean; burst: TapBurst<Control> }
>();
let isClickStray = false;
let lastKey: { code: string; at?: number; burst?: TapBurst<Control> } = { code: "" };

const elementAt = ({ clientX, clientY }: PointerEvent) => document.elementFromPoint(clientX, clientY);
const controlOf = (element: Element | null): Control => element?.closest(CONTROLS) ?? element;

function tapOn(control: Control, place: Tap<Control>["place"], at: number): Tap<Control> {
  const use = (["skips", "repeats"] as const).find((name) => control?.hasAttribute(`data-${name}`));
  return { place, at, control, use };
}

/** Preact reuses elements for other controls, and a tap may move its neighbours. */
function controlFingerprint(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${control.textContent}`;
}

function recordNeighbours({ x, y }: PointerEvent, pressed: Control): (control: Control) => boolean {
  const beside = new Map<Control, string>();
  const steps = [-BURST_LIMITS.radius, 0, BURST_LIMITS.radius];
  for (const across of steps)
    for (const down of steps) {
      const control = document.elementFromPoint(x + across, y + down)?.closest(CONTROLS);
      if (control && control !== pressed) beside.set(control, controlFingerprint(control));
    }
  return (control) => control !== null && beside.get(control) === controlFingerprint(control);
}

/** No click follows this touch. The listener goes on the touched element, which may have left the page by then. */
export function suppressNextClick({ target }: PointerEvent, isStray = () => true): void {
  target?.addEventListener("touchend", (end) => end.cancelable && isStray() && end.preventDefault(), {
    once: true,
  });
}

/** For a `touchstart` on the game's controls. Only this keeps iOS from swiping back or showing its magnifier. */
export function preventBrowserGestures(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** For a control that handles pointer events itself: this press is the first of its burst. */
export const isDeliberatePress = ({ pointerId }: PointerEvent): boolean =>
  activePointers.get(pointerId)?.isAccepted !== false;

/** For a `pointerup`: a finger has both landed on the listening element and lifted from it. */
export function isTap(event: PointerEvent): boolean {
  const element = event.currentTarget as Element;
  const hasLanded =
    event.pointerType === "touch" && activePointers.get(event.pointerId)?.path.includes(element);
  return !!hasLanded && isDeliberatePress(event) && element.contains(elementAt(event));
}

function onPointerDown(event: PointerEvent): void {
  if (event.isPrimary) activePointers.clear();
  const control = controlOf(event.target as Element);
  const tap = tapOn(control, { x: event.x, y: event.y }, event.timeStamp);
  const { isAccepted, burst } = bursts.record(tap, () => recordNeighbours(event, control));
  activePointers.set(event.pointerId, { path: event.composedPath(), isAccepted, burst });
  isClickStray = !isAccepted;
  if (event.pointerType !== "touch") return;
  const touched = controlOf(elementAt(event));
  suppressNextClick(event, () => controlOf(elementAt(event)) !== touched);
}

function onPointerUp({ pointerId, timeStamp, x, y }: PointerEvent): void {
  const burst = activePointers.get(pointerId)?.burst;
  if (burst) Object.assign(burst, { at: timeStamp, place: { x, y } });
}

/** A click that comes of this key, or of a gamepad's button, comes before the next task. */
export function recordKeyPress({
  code,
  repeat,
  timeStamp,
}: Pick<KeyboardEvent, "code" | "repeat" | "timeStamp">): void {
  if (code !== lastKey.code) bursts.end(lastKey.burst);
  else if (repeat && lastKey.burst) lastKey.burst.at = timeStamp;
  const noted: typeof lastKey = { code, at: timeStamp, burst: lastKey.burst };
  lastKey = noted;
  setTimeout(() => (noted.at = undefined));
}

/** A click that no finger, mouse or key has made, such as a screen reader's, always counts. */
function isDeliberateClick({ detail, target }: MouseEvent): boolean {
  if (detail > 0) return !isClickStray;
  const control = (target as Element).closest(CONTROLS);
  if (!control || lastKey.at === undefined) return true;
  const { isAccepted, burst } = bursts.record(tapOn(control, lastKey.code, lastKey.at), () => () => false);
  lastKey.burst = burst;
  return isAccepted;
}

function blockStrayClick(event: MouseEvent): void {
  if (isDeliberateClick(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("pointerup", onPointerUp, true);
addEventListener("pointercancel", ({ pointerId }) => bursts.end(activePointers.get(pointerId)?.burst), true);
addEventListener("keydown", recordKeyPress, true);
// Space presses a button as it goes up.
addEventListener("keyup", (event) => event.code === "Space" && recordKeyPress(event), true);
addEventListener("click", blockStrayClick, true);
