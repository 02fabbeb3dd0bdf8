import type { InputHandle, RoomClock } from "colyseus.js";

/**
 * While patches are held up, other bodies stay where the last one put them, but the SDK stamps inputs as if they had
 * moved on. This stamps the moment that is really drawn. Call it after making a reconciler, which binds a delay of its
 * own through the same unlisted method.
 */
export function stampDrawnTime(input: InputHandle, clock: RoomClock, delayMs: number): void {
  (input as InputHandle & { bindRenderDelay(delay: () => number): void }).bindRenderDelay(() =>
    Math.max(delayMs, clock.serverNow() - clock.smoothedRtt() / 2 - clock.lastServerTime()),
  );
}
