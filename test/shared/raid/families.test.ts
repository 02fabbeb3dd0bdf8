import { describe, expect, test } from "vitest";
import { encounterSchema } from "../../../shared/content/bosses/schema.ts";
import { BOSS_RULES } from "../../../shared/content/enemy-rules.ts";
import { distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../shared/math/units.ts";
import { MARKERS, markerOf } from "../../../shared/raid/mechanic.ts";
import { livingCreatures } from "../../../shared/raid/state.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";
import {
  ATTACK,
  dashIntent,
  DOWN,
  LEFT,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  UP,
} from "../../support/raid.ts";

const WARRIOR = { heroClass: "warrior" };
const at = (x, y, more = {}) => ({ x: metres(x), y: metres(y), ...more });

/** Casts one family at seat 0, with the boss at the centre. */
function drill(family, places, setup = {}) {
  // A warrior would guard against some of these.
  const party = places.map((place) => ({ heroClass: "thief", ...place }));
  const raid = startScriptedFight(party, { encounter: encounterOf([family]), ...setup });
  raid.tick(20);
  raid.cast(family);
  const telegraphs = () => raid.state.hazards.map(({ telegraph }) => telegraph);
  const [{ blastTick }] = telegraphs();
  const outcomes = new Map();
  const isOver = () => {
    for (const { id, outcome } of telegraphs()) outcomes.set(id, outcome);
    return telegraphs().length === 0;
  };
  return {
    ...raid,
    telegraphs,
    /** Up to this many ticks before the first blast. */
    runUp: (ticks, ...intents) => raid.until(() => raid.state.tick >= blastTick - ticks, ...intents),
    move: (seat, x, y) => Object.assign(raid.hero(seat), at(x, y)),
    /** Plays it out, and returns what each hero lost, in percent of a warrior's health. */
    finish(...intents) {
      raid.until(isOver, ...intents);
      return raid.state.heroes.map(({ taken }) => taken / 5);
    },
    outcomes: () => [...outcomes.values()],
  };
}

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
    expect(raid.finish(undefined, dashIntent(RIGHT))).toEqual([10, 10]);
  },

  stack() {
    const shared = drill("stack", [at(6, 0), at(-6, 0), at(-6, 1, WARRIOR), at(0, 9)]);
    shared.move(0, -7, 0);
    expect(shared.finish()).toEqual([16, 16, 8, 0]);
    expect([shared.outcomes(), shared.state.gauge]).toEqual([["passed"], 30]);
    expect(shared.state.heroes.map(({ played }) => played)).toEqual([1, 1, 1, 0]);

    expect(shared.state.costs).toMatchObject([{ damage: 200, avoidable: 0 }]);

    const alone = drill("stack", [at(6, 0), at(-6, 0), at(-6, 1), at(0, 9)]);
    expect(alone.finish()).toEqual([48, 0, 0, 0]);
    expect([alone.outcomes(), alone.state.gauge]).toEqual([["failed"], 0]);
    expect(alone.state.costs).toMatchObject([{ damage: 240, avoidable: 240 }]);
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
    expect(raid.finish()).toEqual([18, 18, 0]);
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

describe("a party that shrinks during a warning", () => {
  test("owes a stack less, and needs fewer in it", () => {
    const raid = drill("stack", [at(6, 0), at(6, 1), at(-6, 0), at(-6, 1)]);
    raid.fell(2);
    raid.command({ type: "leave", seat: 3 });
    expect([raid.finish(), raid.outcomes()]).toEqual([[12, 12, 0, 0], ["passed"]]);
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
  expect(raid.finish()).toEqual([family === "stack" ? 24 : 0, 0]);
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
    expect(dashing(3, at(6, 0), "raid-wide")).toEqual({ taken: 10, perfects: 0, gauge: 0 });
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
