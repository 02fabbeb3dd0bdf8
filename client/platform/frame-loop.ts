// The client's only use of `requestAnimationFrame`.

/**
 * The order within a frame. The raid's step comes first, since it also polls the controls. A screen's own scene follows,
 * and then whatever shows that scene's state in the page.
 */
const STEPS = ["raid", "scene", "hud"] as const;

/** After a stall, such as a hidden tab, animation advances by at most this. */
const MAX_DELTA_SECONDS = 0.25;

/** Unlike a plain list, it carries on with the other listeners when one throws. */
const listeners = new EventTarget();
let listenerCount = 0;
let request = 0;
let frameTime = 0;

function runFrame(time: number): void {
  request = requestAnimationFrame(runFrame);
  frameTime = time;
  for (const step of STEPS) listeners.dispatchEvent(new Event(step));
}

/**
 * Calls `listener` on every animation frame, until the returned function is called. `deltaSeconds` is capped, for
 * animation, and `realDeltaMs` is not. Both are 0 on its first frame.
 */
export function onEveryFrame(
  step: (typeof STEPS)[number],
  listener: (deltaSeconds: number, realDeltaMs: number) => void,
): () => void {
  let last: number | undefined;
  function run(): void {
    const deltaMs = frameTime - (last ?? frameTime);
    last = frameTime;
    listener(Math.min(deltaMs / 1000, MAX_DELTA_SECONDS), deltaMs);
  }
  listeners.addEventListener(step, run);
  if (listenerCount++ === 0) request = requestAnimationFrame(runFrame);
  return () => {
    listeners.removeEventListener(step, run);
    if (--listenerCount === 0) cancelAnimationFrame(request);
  };
}
