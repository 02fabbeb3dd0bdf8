import { describe, expect, test } from "vitest";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { MAX_CLOCK_LAG } from "../../../shared/raid/commands.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame, targetableEnemies } from "../../../shared/view/snapshot-to-frame.ts";
import { at } from "../../support/drill.ts";
import { encounterOf } from "../../support/families.ts";
import { ATTACK, startTestFight } from "../../support/raid.ts";

const names = { en: "Link", fr: "Maillon" };
const LEAP = { shape: { radius: 3 }, at: "hero", warning: 2, travel: 0.5, recovery: 2, damage: 20 };

/** A boss that casts `first`, which leads to each of the other links in turn. */
function chainOf(links, places = [at(3, 0)], setup = {}) {
  const encounter = encounterOf([], { species: "dragon" });
  const ids = Object.keys(links);
  for (const [index, id] of ids.entries())
    encounter.mechanics[id] = { names, warning: 3, next: ids[index + 1], ...links[id] };
  Object.assign(encounter.phases[0], { casts: ["first"], pause: 5 });
  const raid = startTestFight(places, { encounter, ...setup });
  raid.until(() => raid.boss.action.kind === "first");
  /** The boss's actions from now until it chases again. */
  function actions() {
    const kinds = new Set();
    raid.until(() => kinds.add(raid.boss.action.kind).has("chase"));
    return [...kinds];
  }
  return { ...raid, actions };
}

describe("a chain of attacks", () => {
  const links = { first: {}, harder: { difficulty: "hard" }, last: {} };

  test("has no chase in it, and goes past the links of a harder difficulty", () => {
    expect(chainOf(links).actions()).toEqual(["first", "last", "chase"]);
    expect(chainOf(links, undefined, { difficulty: "hard" }).actions()).toEqual([
      ...Object.keys(links),
      "chase",
    ]);
  });

  test("is followed by the phase's whole pause", () => {
    const raid = chainOf(links);
    raid.actions();
    expect(raid.boss.nextCastTick - raid.state.tick).toBe(secondsToTicks(5));
  });

  test("is cut short by a stagger, which brings the boss down", () => {
    const raid = chainOf({ first: { from: "above" }, last: { from: "above" } });
    raid.state.gauge = 100;
    raid.until(() => raid.boss.action.kind !== "first");
    raid.tick();
    expect([raid.boss.action.kind, raid.boss.fighter.flying]).toEqual(["stagger", false]);
  });

  test("waits for a creature's attack to land, and no other begins meanwhile", () => {
    const raid = chainOf({ first: { warning: 0.2, recovery: 1 }, last: {} });
    raid.tick(20);
    const { blastTick } = raid.cast("maul", raid.place("werewolf", at(5, 0)));
    raid.until(() => raid.boss.action.kind === "last");
    expect(raid.state.tick).toBe(blastTick + 1);
  });
});

describe("a boss in the air", () => {
  test("takes more from an elf than from a human, and the other way round on the ground", () => {
    const dealt = (from) => {
      const raid = chainOf({ first: { from } }, [at(3, 0, { race: "elf" }), at(-3, 0)]);
      raid.tick(39, ATTACK, ATTACK);
      return raid.state.heroes.map(({ damage }) => damage);
    };
    // One combo of 200, less the species' resistance: 50%, and 60% in the air.
    expect(dealt("above").map(Math.round)).toEqual([88, 72]);
    expect(dealt(undefined)).toEqual([91, 110]);
  });

  test("stays there through its blows, and lands with a leap that hits a tenth harder", () => {
    const raid = chainOf({ first: { from: "above", damage: 20 }, last: { ...LEAP, from: "above" } });
    raid.until(() => raid.hero().taken > 0);
    expect([raid.hero().taken, raid.boss.fighter.flying]).toEqual([100, true]);
    raid.until(() => raid.hero().taken > 100);
    expect([raid.hero().taken, raid.boss.fighter.flying]).toEqual([210, false]);
  });
});

test("a boss under the ground cannot be struck, on a screen or on the server, until its leap lands", () => {
  const raid = chainOf({ first: { from: "below" }, last: { ...LEAP, from: "below", damage: 0 } });
  const targets = () => targetableEnemies(snapshotToFrame(snapshotOfRaid(raid.state))).length;
  raid.tick(MAX_CLOCK_LAG);
  raid.until(() => raid.boss.action.kind === "last", ATTACK);
  raid.until(() => raid.state.tick === raid.boss.action.strikeTick - 2, ATTACK);
  expect([targets(), raid.hero().damage]).toEqual([0, 0]);
  raid.tick(20, ATTACK);
  expect([targets(), raid.hero().damage > 0]).toEqual([1, true]);
});
