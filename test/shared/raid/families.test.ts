import { expect, test } from "vitest";
import { encounterSchema } from "../../../shared/content/bosses/schema.ts";
import { distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../shared/math/units.ts";
import { MARKERS, markerOf } from "../../../shared/raid/mechanic.ts";
import { livingCreatures } from "../../../shared/raid/state.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";
import { ATTACK, dashIntent, DOWN, LEFT, RIGHT, runIntent } from "../../support/raid.ts";
import { at, drill, WARRIOR } from "../../support/drill.ts";

const SCENARIOS = {
  area() {
    const raid = drill("area", [at(6, 0), at(6, 2.9), at(6, 3.1)]);
    raid.move(0, 6, -3.1);
    expect(raid.finish()).toEqual([0, 20, 0]);
    expect(raid.hero(0)).toMatchObject({ dodges: 1, lastPassed: "area" });
    expect(raid.hero(1).hurtBy).toBe("area");
  },

  "raid-wide"() {
    const raid = drill("raid-wide", [at(0, 13.9), at(4, 0)]);
    raid.runUp(3);
    expect(raid.finish(undefined, dashIntent(RIGHT))).toEqual([6, 6]);
  },

  stack() {
    const shared = drill("stack", [at(6, 0), at(-6, 0), at(-6, 1, WARRIOR), at(0, 9)]);
    shared.move(0, -7, 0);
    expect(shared.finish()).toEqual([10, 10, 5, 0]);
    expect([shared.outcomes(), shared.state.gauge]).toEqual([["passed"], 30]);
    expect(shared.state.heroes.map(({ played }) => played)).toEqual([1, 1, 1, 0]);

    expect(shared.state.costs).toMatchObject([{ damage: 125, avoidable: 0 }]);

    const alone = drill("stack", [at(6, 0), at(-6, 0), at(-6, 1), at(0, 9)]);
    expect(alone.finish()).toEqual([30, 0, 0, 0]);
    expect([alone.outcomes(), alone.state.gauge]).toEqual([["failed"], 0]);
    expect(alone.state.costs).toMatchObject([{ damage: 150, avoidable: 150 }]);
  },

  spread() {
    const raid = drill("spread", [at(6, 0), at(6, 2), at(6, 1), at(-6, 0)]);
    expect(raid.finish()).toEqual([20, 20, 20, 0]);
    expect([raid.outcomes(), raid.state.gauge]).toEqual([["failed", "failed", "failed", "passed"], 7.5]);
  },

  "single-target"() {
    expect(drill("single-target", [at(6, 0), at(-6, 0)]).finish(runIntent(DOWN))).toEqual([20, 0]);
    expect(drill("single-target", [at(6, 0, WARRIOR)]).finish(), "a warrior guards").toEqual([10]);
    const dodged = drill("single-target", [at(6, 0)]);
    dodged.runUp(4);
    expect(dodged.finish(dashIntent(DOWN))).toEqual([0]);
  },

  push() {
    const raid = drill("push", [at(4, 0), at(0, -12)]);
    raid.runUp(1);
    expect(raid.hero(0).x).toBe(metres(4));
    raid.finish();
    expect(raid.state.heroes).toMatchObject([at(8.8, 0), at(0, -14)]);
  },

  pull() {
    const raid = drill("pull", [at(10, 0)]);
    raid.finish();
    expect(raid.hero()).toMatchObject(at(5.2, 0));
  },

  "pushing-wave"() {
    const raid = drill("pushing-wave", [at(-8, 5), at(6, 5), at(-8, -5)]);
    raid.runUp(-14);
    raid.tick(1, undefined, undefined, dashIntent(LEFT));
    raid.runUp(-35);
    expect(
      raid.state.heroes.map(({ x }) => x > metres(-8)),
      "the last dashed through it",
    ).toEqual([true, true, false]);
    expect(raid.hero(1), "it has not come this far yet").toMatchObject(at(6, 5));
    raid.finish();
    expect(raid.hero(1)).toMatchObject(at(10.2, 5));
  },

  bait() {
    const raid = drill("bait", [at(4, 0), at(-9, 0), at(0, 9.5)]);
    raid.move(2, -9, 1);
    raid.runUp(secondsToTicks(1.3));
    raid.move(2, 0, 9.5);
    expect(raid.finish(), "the farthest left it on an ally").toEqual([0, 20, 0]);
  },

  puddle() {
    const raid = drill("puddle", [at(6, 0), at(-6, 0)]);
    raid.runUp(-secondsToTicks(1.2));
    raid.move(0, -6, 0);
    raid.runUp(-secondsToTicks(3.2));
    raid.move(1, 6, 0);
    expect(raid.finish()).toEqual([10 + 2 * 4, 4 * 4]);
  },

  adds() {
    const raid = drill("adds", [at(6, 0)]);
    raid.runUp(0);
    expect(livingCreatures(raid.state).map(({ species }) => species)).toEqual(["werewolf", "griffin"]);
  },

  tower() {
    const raid = drill("tower", [at(3, 0), at(3, 0), at(3, 0)]);
    const [first, second] = raid.telegraphs();
    expect(distance(first, second)).toBeCloseTo(metres(12), -1);
    Object.assign(raid.hero(1), { x: first.x, y: first.y });
    expect(raid.finish(), "the empty one hurts everyone").toEqual([15, 15, 15]);
    expect([raid.outcomes(), raid.state.gauge]).toEqual([["passed", "failed"], 15]);
  },

  "weak-side"() {
    const raid = drill("weak-side", [at(3, 0, WARRIOR), at(-3, 0, WARRIOR)]);
    raid.runUp(1, ATTACK, ATTACK);
    expect(raid.hero(1).damage / raid.hero(0).damage).toBeCloseTo(2, 1);
  },

  cleave() {
    const raid = drill("cleave", [at(4, 0), at(4, 1), at(-4, 1)]);
    raid.move(0, -4, 0);
    raid.runUp(secondsToTicks(1.2));
    expect(raid.boss.facing, "it turned with its target").toBe(LEFT);
    raid.move(0, 4, 0);
    expect(raid.finish()).toEqual([0, 0, 20]);
  },

  "marching-circles"() {
    const raid = drill("marching-circles", [at(3, 0), at(12.5, 0), at(8, 3)]);
    raid.runUp(-10);
    expect(raid.state.heroes.map(({ taken }) => taken > 0)).toEqual([true, false, false]);
    expect(raid.finish()).toEqual([20, 20, 0]);
  },

  "line-stack"() {
    const raid = drill("line-stack", [at(6, 0), at(1, 12), at(8, 0)]);
    raid.move(0, 0, 4);
    expect(raid.finish()).toEqual([12, 12, 0]);
  },

  charge() {
    const raid = drill("charge", [at(5, 0), at(11, 1.7), at(11, 1.9)]);
    expect(raid.finish()).toEqual([20, 20, 0]);
    expect(raid.boss).toMatchObject(at(13, 0));
  },

  "concentric-rings"() {
    const raid = drill("concentric-rings", [at(6, 0), at(4, 0), at(0, 7), at(0, 12)]);
    raid.runUp(-10);
    raid.move(0, 4, 0);
    expect(raid.finish(), "the first stepped in after the first blast").toEqual([0, 20, 20, 20]);
  },

  "rotating-sweep"() {
    const sides = [0, 1, 2].map((step) => moveAlong(ORIGIN, Math.round((step * 256) / 6), metres(8)));
    const raid = drill("rotating-sweep", sides);
    const hurtAfter = (seconds) => (
      raid.runUp(-secondsToTicks(seconds)),
      raid.state.heroes.filter(({ taken }) => taken > 0).length
    );
    expect([0.4, 1.3, 2.2].map(hurtAfter)).toEqual([1, 2, 3]);
  },

  hide() {
    const raid = drill("hide", [at(6, 6), at(2.5, 2.5), at(-9, 9)]);
    raid.runUp(secondsToTicks(2));
    raid.tick(30, undefined, runIntent(32));
    expect(distance(raid.hero(1), ORIGIN), "the obstacle blocks the way").toBeLessThan(metres(5));
    expect(raid.finish()).toEqual([0, 20, 20]);
  },

  "safe-zone": () => expect(drill("safe-zone", [at(5, 6.9), at(5, 7.1)]).finish()).toEqual([0, 20]),

  "stand-still": () =>
    expect(drill("stand-still", [at(3, 0), at(0, 3)]).finish(ATTACK, runIntent(RIGHT))).toEqual([0, 20]),

  "keep-moving": () =>
    expect(drill("keep-moving", [at(3, 0), at(0, 3)]).finish(ATTACK, runIntent(RIGHT))).toEqual([20, 0]),

  interrupt() {
    expect(
      drill("interrupt", [at(3, 0, WARRIOR), at(-3, 0), at(0, 3)]).finish(ATTACK),
      "one of three is too few",
    ).toEqual([20, 20, 20]);
    expect(
      drill("interrupt", [at(3, 0), at(-3, 0), at(0, 3)]).finish(ATTACK),
      "a thief counts double",
    ).toEqual([0, 0, 0]);
    const raid = drill("interrupt", [at(3, 0), at(-3, 0)]);
    raid.until(() => raid.telegraphs()[0].outcome, ATTACK, ATTACK);
    expect([raid.boss.action.kind, raid.state.gauge, raid.finish()]).toEqual(["stagger", 20, [0, 0]]);
  },

  "chain-apart"() {
    const raid = drill("chain-apart", [at(4, 0), at(-9, 0), at(4, 1), at(-9, 1), at(0, 12)]);
    raid.move(2, 4, 7.2);
    expect(raid.finish(), "the odd one is chained to the ground").toEqual([0, 20, 0, 20, 20]);
  },

  "chain-together"() {
    const raid = drill("chain-together", [at(4, 0), at(-9, 0), at(4, 5), at(-9, 4)]);
    raid.move(0, 4, 3);
    expect(raid.finish()).toEqual([0, 20, 0, 20]);
  },

  "chasing-area"() {
    expect(drill("chasing-area", [at(-8, 8)]).finish(runIntent(RIGHT))).toEqual([0]);
    const stepped = drill("chasing-area", [at(-8, 8)]);
    stepped.tick(10);
    stepped.move(0, -4, 8);
    expect(stepped.finish(), "one step aside escapes only the first").toEqual([60]);
  },

  distance: () => expect(drill("distance", [at(3, 0), at(9, 0), at(13, 0)]).finish()).toEqual([30, 10, 0]),

  invulnerable() {
    const raid = drill("invulnerable", [at(3, 0)]);
    raid.runUp(-10);
    const [wolf] = raid.state.creatures;
    Object.assign(wolf, at(-12, 0), { action: { ...wolf.action, endTick: Infinity } });
    raid.tick(60, ATTACK);
    expect(raid.hero().damage).toBe(0);
    wolf.fighter.die();
    raid.tick(30, ATTACK);
    expect(raid.hero().damage).toBeGreaterThan(0);
    expect(raid.finish()).toEqual([0]);
  },

  "shrinking-arena": () =>
    expect(drill("shrinking-arena", [at(8.9, 0), at(0, 9.1)]).finish()).toEqual([0, 20 + 12 * 5]),
};

test.each(Object.keys(FAMILIES))("%s", (family) => {
  expect(encounterSchema.safeParse(encounterOf([family])).error).toBeUndefined();
  SCENARIOS[family]();
});

test("the families use every marker", () => {
  expect(new Set(Object.values(encounterOf().mechanics).map(markerOf))).toEqual(new Set(MARKERS));
});
