import { describe, expect, test } from "vitest";
import { metres } from "../../../shared/math/units.ts";
import { at, drill } from "../../support/drill.ts";
import { NO_INPUT } from "../../support/raid.ts";

describe("a party that shrinks during a warning", () => {
  test("owes a stack less, and needs fewer in it", () => {
    const raid = drill("stack", [at(6, 0), at(6, 1), at(-6, 0), at(-6, 1)]);
    raid.fell(2);
    raid.command({ type: "leave", seat: 3 });
    expect([raid.finish(), raid.outcomes()]).toEqual([[8, 8, 0, 0], ["passed"]]);
  });

  test("is excused the tower of the one who fell", () => {
    const raid = drill("tower", [at(3, 0), at(3, 0)]);
    const [, { x, y }] = raid.telegraphs();
    Object.assign(raid.hero(0), { x, y });
    raid.fell(1);
    expect(raid.finish()).toEqual([0, 0]);
  });

  test.each(["fell", "left", "went silent"])("is free of a chain whose other end %s", (how) => {
    const raid = drill("chain-apart", [at(4, 0), at(4, 1)]);
    if (how === "fell") raid.fell(1);
    if (how === "left") raid.command({ type: "leave", seat: 1 });
    expect(raid.finish(undefined, NO_INPUT)).toEqual([0, 0]);
  });

  test("is not hit by the mark of one who fell", () => {
    const raid = drill("stack", [at(6, 0), at(6, 1), at(-6, 0)]);
    raid.fell(0);
    expect([raid.finish(), raid.outcomes()]).toEqual([[0, 0, 0], ["passed"]]);
  });
});

test.each(["stack", "tower"])("an ally who is back just before a %s lands does not fail it", (family) => {
  const raid = drill(family, [at(6, 0), at(6, 1)]);
  if (family === "tower")
    raid.telegraphs().forEach(({ x, y }, seat) => Object.assign(raid.hero(seat), { x, y }));
  raid.runUp(15, undefined, NO_INPUT);
  expect(raid.finish()).toEqual([family === "stack" ? 16 : 0, 0]);
  expect(raid.outcomes()).toContain("passed");
});

test.each(["stack", "tower", "chain-apart", "hide"])(
  "a %s that nobody was there for fills no gauge",
  (family) => {
    const raid = drill(family, [at(6, 0)]);
    expect([raid.finish(NO_INPUT), raid.state.gauge]).toEqual([[0], 0]);
  },
);

test.each([0, 1])("a spread hurts both who overlap, even if it fells seat %i", (weak) => {
  const raid = drill("spread", [at(6, 0), at(6, 1)]);
  raid.hero(weak).fighter.setHealth(5);
  expect([raid.finish()[1 - weak], raid.state.gauge]).toEqual([20, 0]);
});

test("an idle hero is hurt, and does not fail a mechanic for the others", () => {
  const raid = drill("safe-zone", [at(5, 4), at(-9, 0)]);
  raid.hero(1).ticksToIdle = 0;
  expect([raid.finish(), raid.outcomes()]).toEqual([[0, 20], ["passed"]]);
});

test("leaving just before a tower falls is no escape", () => {
  const raid = drill("tower", [at(3, 0), at(-3, 0), at(0, 3)]);
  raid.runUp(2);
  raid.command({ type: "leave", seat: 2 });
  expect(raid.finish()).toEqual([30, 30, 30]);
});

test("a push stays on its blast when inputs were lost long before it", () => {
  const raid = drill("push", [at(4, 0)]);
  raid.tick(2);
  raid.tick(8, NO_INPUT);
  raid.runUp(-1);
  expect(raid.hero().x).toBeGreaterThan(metres(4));
});

test("holding back inputs delays a push, and does not escape it", () => {
  const raid = drill("push", [at(4, 0)]);
  raid.runUp(5);
  raid.finish(NO_INPUT);
  raid.tick(20);
  expect(raid.hero()).toMatchObject(at(8.8, 0));
});
