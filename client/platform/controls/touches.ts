// The one guard against presses that were not aimed. A touch acts only on what it landed on, so a screen that opens
// under a held thumb is not pressed as the thumb lifts. And of a burst of taps, clicks or keys, only the first acts.
import { BURST, Bursts, type Burst, type Tap } from "./bursts.ts";

type Control = Element | null;

const CONTROLS = "button, a, [data-repeats], [data-skips]";

const bursts = new Bursts<Control>();
const landings = new Map<number, { path: EventTarget[]; acts: boolean; burst: Burst<Control> }>();
let isClickStray = false;
let key: { code: string; at?: number; burst?: Burst<Control> } = { code: "" };

const elementAt = ({ clientX, clientY }: PointerEvent) => document.elementFromPoint(clientX, clientY);
const controlOf = (element: Element | null): Control => element?.closest(CONTROLS) ?? element;

function tapOn(control: Control, place: Tap<Control>["place"], at: number): Tap<Control> {
  const use = (["skips", "repeats"] as const).find((name) => control?.hasAttribute(`data-${name}`));
  return { place, at, control, use };
}

/** Preact gives an element new jobs, and a tap may move its neighbours. */
function lookOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${control.textContent}`;
}

function lookAround({ x, y }: PointerEvent, pressed: Control): (control: Control) => boolean {
  const beside = new Map<Control, string>();
  const steps = [-BURST.radius, 0, BURST.radius];
  for (const across of steps)
    for (const down of steps) {
      const control = document.elementFromPoint(x + across, y + down)?.closest(CONTROLS);
      if (control && control !== pressed) beside.set(control, lookOf(control));
    }
  return (control) => control !== null && beside.get(control) === lookOf(control);
}

/** No click follows this touch. The listener goes on the touched element, which may have left the page by then. */
export function dropClick({ target }: PointerEvent, isStray = () => true): void {
  target?.addEventListener("touchend", (end) => end.cancelable && isStray() && end.preventDefault(), {
    once: true,
  });
}

/** For a `touchstart` on the game's controls. Only this keeps iOS from swiping back or showing its magnifier. */
export function claimTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** For a control that acts on pointer events of its own: this press is not the tail of a burst. */
export const isAimed = ({ pointerId }: PointerEvent): boolean => landings.get(pointerId)?.acts !== false;

/** For a `pointerup`: a finger has both landed on the listening element and lifted from it. */
export function isTap(event: PointerEvent): boolean {
  const element = event.currentTarget as Element;
  const hasLanded = event.pointerType === "touch" && landings.get(event.pointerId)?.path.includes(element);
  return !!hasLanded && isAimed(event) && element.contains(elementAt(event));
}

function land(event: PointerEvent): void {
  if (event.isPrimary) landings.clear();
  const control = controlOf(event.target as Element);
  const tap = tapOn(control, { x: event.x, y: event.y }, event.timeStamp);
  const { acts, burst } = bursts.note(tap, () => lookAround(event, control));
  landings.set(event.pointerId, { path: event.composedPath(), acts, burst });
  isClickStray = !acts;
  if (event.pointerType !== "touch") return;
  const touched = controlOf(elementAt(event));
  dropClick(event, () => controlOf(elementAt(event)) !== touched);
}

function lift({ pointerId, timeStamp, x, y }: PointerEvent): void {
  const burst = landings.get(pointerId)?.burst;
  if (burst) Object.assign(burst, { at: timeStamp, place: { x, y } });
}

/** A click that comes of this key, or of a gamepad's button, comes before the next task. */
export function noteKey({
  code,
  repeat,
  timeStamp,
}: Pick<KeyboardEvent, "code" | "repeat" | "timeStamp">): void {
  if (code !== key.code) bursts.end(key.burst);
  else if (repeat && key.burst) key.burst.at = timeStamp;
  const noted: typeof key = { code, at: timeStamp, burst: key.burst };
  key = noted;
  setTimeout(() => (noted.at = undefined));
}

/** One that no finger, mouse or key has made, such as a screen reader's, is always aimed. */
function isClickAimed({ detail, target }: MouseEvent): boolean {
  if (detail > 0) return !isClickStray;
  const control = (target as Element).closest(CONTROLS);
  if (!control || key.at === undefined) return true;
  const { acts, burst } = bursts.note(tapOn(control, key.code, key.at), () => () => false);
  key.burst = burst;
  return acts;
}

function click(event: MouseEvent): void {
  if (isClickAimed(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", land, true);
addEventListener("pointerup", lift, true);
addEventListener("pointercancel", ({ pointerId }) => bursts.end(landings.get(pointerId)?.burst), true);
addEventListener("keydown", noteKey, true);
// Space presses a button as it goes up.
addEventListener("keyup", (event) => event.code === "Space" && noteKey(event), true);
addEventListener("click", click, true);
