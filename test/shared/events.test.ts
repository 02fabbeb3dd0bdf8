import { expect, test } from "vitest";
import { seconds } from "../../shared/math/units.ts";
import { eventsBetween } from "../../shared/view/events.ts";
import { frameOf } from "../../shared/view/frame-of.ts";
import { snapshotOf } from "../../shared/view/snapshot.ts";
import { ATTACK, dash, drillWith, raidWith, RIGHT, UP } from "../support/raid.ts";

const NEAR = { x: 0, y: 3000 };
const frameIn = (raid) => frameOf(snapshotOf(raid.state));

/** The types of the events seen by a screen that draws every `stride` ticks. */
function watch(raid, ticks, intent?, stride = 1) {
  const seen = [];
  for (let passed = 0; passed < ticks; passed += stride) {
    const before = frameIn(raid);
    raid.tick(stride, intent);
    seen.push(...eventsBetween(before, frameIn(raid)).map(({ type }) => type));
  }
  return seen;
}

test.each([1, 3])(
  "each hit of a combo is one swing, one strike and one number, drawn every %i ticks",
  (stride) => {
    const hit = ["swing", "strike", "damage"];
    expect(watch(drillWith([NEAR]), 39, ATTACK, stride)).toEqual([...hit, ...hit, ...hit]);
  },
);

test("a swing at a Yeti that cannot wake yet is no strike", () => {
  expect(watch(raidWith([NEAR], { waitsForParty: true }), 10, ATTACK)).toEqual(["swing"]);
});

test("a blast is followed by a wound, or by a dodge", () => {
  const [staying, leaving] = [drillWith([NEAR]), drillWith([NEAR])];
  for (const raid of [staying, leaving]) raid.cast("swipe");
  expect(watch(staying, 45)).toEqual(["blast", "hurt"]);
  expect(watch(leaving, 45, dash(RIGHT))).toEqual(["dash", "taunt", "blast", "dodge"]);
});

test("victory, then the chest", () => {
  const raid = drillWith([NEAR]);
  raid.tick();
  raid.yeti.fighter.die();
  expect(watch(raid, seconds(5))).toEqual(["stage", "action", "chestDrop"]);
});

test("a change of difficulty is neither a wound nor a cure, and a long gap acts nothing out", () => {
  const raid = raidWith([{ x: 0, y: 8000 }]);
  const before = frameIn(raid);
  raid.command({ type: "difficulty", difficulty: "hard" });
  expect(eventsBetween(before, frameIn(raid))).toEqual([]);
  raid.tick(seconds(10), dash(UP));
  expect(eventsBetween(before, frameIn(raid))).toEqual([]);
});

test("a swinging hero faces the Yeti, and a telegraph shows only from its start", () => {
  const raid = drillWith([{ ...NEAR, heading: RIGHT }]);
  raid.cast("shards");
  raid.tick(1, ATTACK);
  expect(frameIn(raid).heroes[0].facing).toBe(UP);
  expect([frameIn(raid).telegraphs.length, raid.state.hazards.length]).toEqual([1, 8]);
});
