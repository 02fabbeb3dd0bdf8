import { expect, test } from "vitest";
import { BURST_LIMITS, TapBurstFilter } from "../../../client/platform/controls/tap-bursts.ts";

const HERE = { x: 100, y: 100 };
const NEXT_TO_IT = { x: 130, y: 100 };
const FAR = { x: 400, y: 100 };
const USES = { skip: "skips", plus: "repeats", attack: "repeats" };

/** The controls that act, of taps given as [ms since the last, place, control]. Only "neighbour" was there before. */
function acting(...taps) {
  const bursts = new TapBurstFilter();
  let at = 0;
  return taps.flatMap(([ms, place, control]) => {
    const tap = { at: (at += ms), place, control, use: USES[control] };
    return bursts.record(tap, () => (other) => other === "neighbour").isAccepted ? [control] : [];
  });
}

test("only the first tap of a burst acts, however long it goes on, and the next after a pause", () => {
  const burst = Array(20).fill([400, HERE, "cancel"]);
  expect(acting([0, HERE, "rematch"], ...burst, [BURST_LIMITS.gapMs, HERE, "lobby"])).toEqual([
    "rematch",
    "lobby",
  ]);
});

test("quick taps act if they are far apart, or on a control that was already beside the first", () => {
  expect(acting([0, HERE, "move"], [150, FAR, "target"])).toEqual(["move", "target"]);
  expect(acting([0, HERE, "tab"], [150, NEXT_TO_IT, "neighbour"])).toEqual(["tab", "neighbour"]);
  expect(acting([0, HERE, "remove"], [150, NEXT_TO_IT, "confirm"])).toEqual(["remove"]);
});

test("a stepper repeats, but not when it has appeared under the finger", () => {
  expect(acting([0, HERE, "plus"], [100, HERE, "plus"], [100, HERE, "plus"])).toHaveLength(3);
  expect(acting([0, HERE, "party"], [100, HERE, "plus"], [100, HERE, "plus"])).toEqual(["party"]);
});

test("each thumb has its burst, and one that was attacking presses nothing that opens under it", () => {
  const both = [
    [0, HERE, "attack"],
    [100, FAR, "menu"],
    [100, HERE, "again"],
    [100, FAR, "leave"],
  ];
  expect(acting(...both)).toEqual(["attack", "menu"]);
});

test("taps that began as skips only skip, wherever they land", () => {
  const taps = [
    [0, HERE, "move"],
    [200, HERE, "skip"],
    [400, FAR, "move"],
    [400, HERE, "neighbour"],
    [400, FAR, "plus"],
    [400, HERE, "skip"],
  ];
  expect(acting(...taps, [BURST_LIMITS.gapAfterSkipMs, FAR, "switch"])).toEqual([
    "move",
    "skip",
    "skip",
    "switch",
  ]);
});

test("a key is a place of its own", () => {
  expect(acting([0, "Enter", "skip"], [300, "Enter", "move"], [100, "Digit2", "other"])).toEqual([
    "skip",
    "other",
  ]);
});
