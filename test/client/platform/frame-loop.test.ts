import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { onEveryFrame } from "../../../client/platform/frame-loop.ts";

const requests = new Map();
let lastRequest = 0;

beforeEach(() => {
  vi.stubGlobal("requestAnimationFrame", (run) => (requests.set(++lastRequest, run), lastRequest));
  vi.stubGlobal("cancelAnimationFrame", (request) => requests.delete(request));
});
afterEach(() => vi.unstubAllGlobals());

function frameAt(time) {
  for (const [request, run] of [...requests]) {
    requests.delete(request);
    run(time);
  }
}

test("listeners share one request, run in the order of their steps, and leave no request behind", () => {
  const calls = [];
  const stops = ["hud", "scene", "raid"].map((step) => onEveryFrame(step, () => calls.push(step)));
  frameAt(0);
  expect(requests.size).toBe(1);
  stops.pop()();
  frameAt(16);
  expect(calls).toEqual(["raid", "scene", "hud", "scene", "hud"]);
  for (const stop of stops) stop();
  expect(requests.size).toBe(0);
});

test("a listener's first delta is 0, and a stall is capped only in seconds", () => {
  const stopRaid = onEveryFrame("raid", () => undefined);
  frameAt(0);
  const deltas = [];
  const stopScene = onEveryFrame("scene", (...delta) => deltas.push(delta));
  for (const time of [5000, 5020, 8020]) frameAt(time);
  expect(deltas).toEqual([
    [0, 0],
    [0.02, 20],
    [0.25, 3000],
  ]);
  stopScene();
  stopRaid();
});
