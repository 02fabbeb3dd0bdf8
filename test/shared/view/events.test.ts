import { expect, test } from "vitest";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { addCreature } from "../../../shared/raid/summons.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import {
  ATTACK,
  createTestRaid,
  dashIntent,
  RIGHT,
  startScriptedFight,
  UP,
  MECHANICS,
} from "../../support/raid.ts";

const NEAR = { x: 0, y: 3000 };
const frameIn = (raid) => snapshotToFrame(snapshotOfRaid(raid.state));

/** The types of the events seen by a screen that draws every `stride` ticks. */
function watch(raid, ticks, intent?, stride = 1) {
  const seen = [];
  for (let passed = 0; passed < ticks; passed += stride) {
    const before = frameIn(raid);
    raid.tick(stride, intent);
    seen.push(...eventsBetweenFrames(before, frameIn(raid)).map(({ type }) => type));
  }
  return seen;
}

test.each([1, 3])(
  "each hit of a combo is one swing, one strike and one number, drawn every %i ticks",
  (stride) => {
    const hit = ["swing", "strike", "damage"];
    expect(watch(startScriptedFight([NEAR]), 39, ATTACK, stride)).toEqual([...hit, ...hit, ...hit]);
  },
);

test("a swing at a Yeti that cannot wake yet is no strike", () => {
  expect(watch(createTestRaid([NEAR], { waitsForParty: true }), 10, ATTACK)).toEqual(["swing"]);
});

test("a blast is followed by a wound, or by a dodge", () => {
  const [staying, leaving] = [startScriptedFight([NEAR]), startScriptedFight([NEAR])];
  for (const raid of [staying, leaving]) raid.cast("swipe");
  expect(watch(staying, 45)).toEqual(["blast", "outcome", "hurt"]);
  expect(watch(leaving, 45, dashIntent(RIGHT))).toEqual([
    "dash",
    "taunt",
    "blast",
    "outcome",
    "dodge",
    "passed",
  ]);
});

test("victory, then the chest", () => {
  const raid = startScriptedFight([NEAR]);
  raid.tick();
  raid.boss.fighter.die();
  expect(watch(raid, secondsToTicks(5))).toEqual(["stage", "action", "chestDrop"]);
});

test("a change of difficulty is neither a wound nor a cure, and a long gap acts nothing out", () => {
  const raid = createTestRaid([{ x: 0, y: 8000 }]);
  const before = frameIn(raid);
  raid.command({ type: "difficulty", difficulty: "hard" });
  expect(eventsBetweenFrames(before, frameIn(raid))).toEqual([]);
  raid.tick(secondsToTicks(10), dashIntent(UP));
  expect(eventsBetweenFrames(before, frameIn(raid))).toEqual([]);
});

test("a swinging hero faces the Yeti, and a telegraph shows only from its start", () => {
  const raid = startScriptedFight([{ ...NEAR, heading: RIGHT }]);
  raid.cast("shards");
  raid.tick(1, ATTACK);
  expect(frameIn(raid).heroes[0].facing).toBe(UP);
  expect([frameIn(raid).telegraphs.length, raid.state.hazards.length]).toEqual([
    1,
    1 + MECHANICS["stray-shards"].repeat.count,
  ]);
});

/** The events of one type, seen by a screen that draws every tick. */
function eventsOf(type, raid, ticks, intent?) {
  return Array.from({ length: ticks }, () => {
    const before = frameIn(raid);
    raid.tick(1, intent);
    return eventsBetweenFrames(before, frameIn(raid)).filter((event) => event.type === type);
  }).flat();
}

test("a bolt leaves the blade, flies at the enemy that the frame names, and then strikes", () => {
  const raid = startScriptedFight([{ x: 0, y: 6500, heroClass: "sorcerer" }]);
  expect(watch(raid, 14, ATTACK)).toEqual(["swing", "bolt", "strike", "damage"]);
  expect(frameIn(raid).heroes[0].target).toBe(BOSS_ID);
  const { id } = raid.place("griffin", { x: 3000, y: 6500 });
  expect(frameIn(raid).heroes[0]).toMatchObject({ target: id, facing: RIGHT });
});

test("a cleave's strikes and numbers each name their enemy", () => {
  const cleave = (type) => {
    const raid = startScriptedFight([NEAR]);
    raid.place("assassin", { x: 1500, y: 2000 });
    return eventsOf(type, raid, 10, ATTACK);
  };
  expect(cleave("strike")).toMatchObject([{ enemy: BOSS_ID }, { enemy: 1 }]);
  expect(cleave("damage")).toMatchObject([
    { enemy: 1, amount: 28 },
    { enemy: BOSS_ID, amount: 55 },
  ]);
});

test("a thief's strike says whether it is a backstab", () => {
  const strikeFrom = (y) =>
    eventsOf("strike", startScriptedFight([{ x: 0, y, heroClass: "thief" }]), 6, ATTACK);
  expect([...strikeFrom(3000), ...strikeFrom(-3000)]).toMatchObject([
    { backstab: false },
    { backstab: true },
  ]);
});

test("a thief's two dashes are two events, and come back one at a time", () => {
  const raid = startScriptedFight([{ ...NEAR, heroClass: "thief" }]);
  const seen = [
    ...watch(raid, 2, dashIntent(RIGHT)),
    ...watch(raid, 1),
    ...watch(raid, 4, dashIntent(RIGHT)),
  ];
  expect(seen).toEqual(["dash", "dash"]);
  raid.tick(24);
  expect(frameIn(raid).heroes[0]).toMatchObject({ dashesReady: 0, dashCharge: 0.5 });
  raid.tick(60);
  expect(frameIn(raid).heroes[0]).toMatchObject({ dashesReady: 1, dashCharge: 0.5 });
});

test("a blink is a dash and a rune; a change of class is a new look, and no wound", () => {
  const raid = createTestRaid([{ x: 0, y: 8000 }]);
  const before = frameIn(raid);
  raid.command({ type: "look", seat: 0, look: { race: "elf", heroClass: "sorcerer", glow: "sun" } });
  expect(eventsBetweenFrames(before, frameIn(raid))).toEqual([{ type: "look", seat: 0 }]);
  expect(watch(raid, 10, dashIntent(RIGHT))).toEqual(["rune", "dash"]);
});

test("a Griffin's actions are events, and its altitude follows its flight", () => {
  const raid = startScriptedFight([{ x: 0, y: 8000 }]);
  const seen = [];
  let before = frameIn(raid);
  addCreature(raid.state, "griffin", { x: 2000, y: 8000 }, 2);
  raid.until(() => {
    const now = frameIn(raid);
    for (const { type, kind, creature } of eventsBetweenFrames(before, now))
      if (type === "creature") seen.push(`${kind} at ${creature.altitude}`);
    before = now;
    return seen.length === 7;
  });
  expect(seen).toEqual([
    "arrive at 0",
    "chase at 0",
    "rake at 0",
    "takeOff at 0",
    "chase at 1",
    "dive at 1",
    "chase at 0",
  ]);
});
