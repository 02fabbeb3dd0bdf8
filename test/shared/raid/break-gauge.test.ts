import { describe, expect, test } from "vitest";
import { BOSS_RULES } from "../../../shared/content/enemy-rules.ts";
import { at, drill, WARRIOR } from "../../support/drill.ts";
import { encounterOf } from "../../support/families.ts";
import { ATTACK, dashIntent, DOWN, UP } from "../../support/raid.ts";

describe("a perfect dodge", () => {
  const dashing = (ticksBefore, place = at(6, 0), family = "area") => {
    const raid = drill(family, [at(6, 0), at(-9, 0)]);
    Object.assign(raid.hero(), place);
    raid.runUp(ticksBefore + 1);
    raid.tick(1, dashIntent(UP));
    return { taken: raid.finish()[0], perfects: raid.hero().perfects, gauge: raid.state.gauge };
  };

  test("is a dash from within a blow in its last fifth of a second, and fills the gauge", () => {
    for (const ticks of [1, 6]) expect(dashing(ticks)).toEqual({ taken: 0, perfects: 1, gauge: 12 });
  });

  test("counts once for a thief who dashes twice", () => {
    const raid = drill("single-target", [at(6, 0)]);
    raid.runUp(8);
    raid.tick(1, dashIntent(UP));
    raid.tick(5);
    raid.tick(1, dashIntent(DOWN));
    expect(raid.hero()).toMatchObject({ perfects: 1, evasion: 9 });
  });

  test("is not an earlier dash, one from safety, or one that avoids nothing", () => {
    expect(dashing(9)).toEqual({ taken: 0, perfects: 0, gauge: 0 });
    expect(dashing(3, at(6, 6))).toEqual({ taken: 0, perfects: 0, gauge: 0 });
    expect(dashing(3, at(6, 0), "raid-wide")).toEqual({ taken: 6, perfects: 0, gauge: 0 });
  });
});

test("a full gauge staggers the boss once its attack has landed, and it then takes more and cancels nothing", () => {
  const raid = drill("area", [at(3, 0, WARRIOR)], { encounter: encounterOf(["area"], { species: "golem" }) });
  raid.state.gauge = 100;
  raid.runUp(0);
  expect(raid.boss.action.kind).toBe("area");
  raid.tick(1);
  expect([raid.boss.action.kind, raid.state.gauge, raid.state.breaks]).toEqual(["stagger", 0, 1]);
  raid.tick(3 * 39, ATTACK);
  // Three combos of 400% by a human of strength 10 and level 5.
  expect(raid.hero().damage).toBeCloseTo((3 * 4 * 50 * 1.1 * BOSS_RULES.staggeredTakes) / 100, -1);
});
