import { expect, test } from "vitest";
import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { at, drill } from "../../support/drill.ts";
import { encounterOf } from "../../support/families.ts";
import { dashIntent, RIGHT, runIntent, startScriptedFight, startTestFight } from "../../support/raid.ts";

const ROCK = at(7, 0);
const withRock = (families, boss) => ({
  ...encounterOf(families, boss),
  obstacles: [{ x: 7, y: 0, radius: 1.2 }],
});

test("an obstacle stops a walk, and a dash goes through it", () => {
  const raid = startScriptedFight([at(4, 0)], { encounter: withRock([]) });
  raid.tick(30, runIntent(RIGHT));
  expect(raid.hero().x).toBe(metres(5.8));
  raid.tick(7, dashIntent(RIGHT));
  expect(raid.hero().x).toBeGreaterThan(metres(8.2));
});

test("it shelters those behind it", () => {
  const encounter = withRock(["hide"]);
  encounter.mechanics.hide = { ...encounter.mechanics.hide, with: undefined };
  expect(drill("hide", [at(10, 0), at(10, 3), at(5, 0)], { encounter }).finish()).toEqual([0, 20, 20]);
});

test("the boss neither walks nor leaps into it, and still reaches a hero who hides there", () => {
  const encounter = withRock([], { basics: [{ mechanic: "leap", beyond: 9 }] });
  encounter.mechanics.leap = {
    names: encounter.names,
    shape: { radius: 3 },
    at: "hero",
    warning: 2,
    travel: 1,
  };
  encounter.phases[0].speed = 3;
  for (const place of [at(8.3, 0.3), at(9.1, 0), at(12, 1)]) {
    const raid = startTestFight([place], { encounter });
    for (let tick = 0; tick < 400; tick++) {
      raid.tick();
      if (!raid.boss.fighter.flying) expect(distance(raid.boss, ROCK)).toBeGreaterThan(metres(2.19));
    }
    expect(distance(raid.boss, raid.hero())).toBeLessThan(metres(3.6));
  }
});
