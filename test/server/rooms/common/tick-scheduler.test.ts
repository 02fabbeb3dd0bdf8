import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { tickScheduler } from "../../../../server/rooms/common/tick-scheduler.ts";
import { TICK_MS } from "../../../../shared/math/units.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.restoreAllMocks().useRealTimers();
});

const listen = (...parts) =>
  onTestFinished(tickScheduler.listen(parts.length, (part, dueAt) => parts[part]?.(dueAt)));

/** The process is held up, and the beat that was due comes late. */
function stall(ms) {
  const now = performance.now.bind(performance);
  const late = vi.spyOn(performance, "now").mockImplementation(() => now() + ms);
  onTestFinished(() => late.mockRestore());
}

test("it ticks 30 times a second without drifting, and never skips a tick", () => {
  const times = [];
  listen(() => times.push(performance.now()));
  vi.advanceTimersByTime(60_001);
  expect(times).toHaveLength(1800);
  expect(new Set(times.slice(1).map((time, index) => time - times[index]))).toEqual(new Set([33, 34]));
});

test("every room's first part runs before any room's second", () => {
  const order = [];
  for (const room of "ab") listen(...[1, 2].map((part) => () => order.push(room + part)));
  vi.advanceTimersByTime(34);
  expect(order).toEqual(["a1", "b1", "a2", "b2"]);
});

test.each([
  ["makes up for a short stall", 3, 4],
  ["drops what a long one owes", 30, 1],
])("it %s", (_what, ticks, beats) => {
  const beat = vi.fn();
  listen(beat);
  stall(ticks * TICK_MS);
  const timers = vi.spyOn(globalThis, "setTimeout");
  vi.advanceTimersByTime(45);
  expect(beat).toHaveBeenCalledTimes(beats);
  // Node warns of a negative one.
  expect(Math.min(...timers.mock.calls.map(([, ms]) => ms))).toBeGreaterThanOrEqual(0);
  timers.mockRestore();
});

test("between many messages, it runs each tick that is due, and leaves them half of the time", () => {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let beatMs = 0;
  const beat = vi.fn(() => (now += beatMs));
  listen(beat);
  function beatsAmong(messages) {
    beat.mockClear();
    for (let count = 0; count < messages; count++, now++) tickScheduler.keepUp();
    return beat.mock.calls.length;
  }
  expect(beatsAmong(1010)).toBe(30);
  beatMs = 100;
  expect(beatsAmong(190)).toBe(10);
});

test("with no room to tick, it holds no timer", () => {
  tickScheduler.listen(1, () => {})();
  expect(vi.getTimerCount()).toBe(0);
});
