import { expect, test } from "vitest";
import { legalOptionsForSlot } from "../../../shared/battle/choices.ts";
import { isWaitingForSide } from "../../../shared/battle/engine.ts";
import { createTestBattle, eventsOfType, hitDamages, moveOrder } from "../../support/battle.ts";

const FOE = 6;
const DOUBLES = { slots: [2, 2] };

test.each([
  ["fire", 150, "strong"],
  ["water", 100, "neutral"],
  ["storm", 65, "weak"],
])("water against %s deals %i, and is told as %s", (species, damage, effectiveness) => {
  const events = createTestBattle("dummy: brine-lance", species).turn("brine-lance");
  expect(eventsOfType(events, "hit")).toMatchObject([{ damage, effectiveness }]);
});

test.each([
  ["calm", [100, 100]],
  ["fierce", [111, 110]],
  ["wary", [91, 90]],
  ["nimble", [90, 100]],
])("against a slightly faster foe, a %s nature makes the blows %j", (nature, blows) => {
  expect(hitDamages(createTestBattle({ is: "dummy", nature }, "fast").turn("strike", "strike"))).toEqual(
    blows,
  );
});

test("a guard stops a blow and its effects, and cannot be raised twice running", () => {
  const battle = createTestBattle("dummy: guard", "fast: cinder-spit");
  battle.turn("guard", "cinder-spit");
  expect([battle.healths(), battle.own().statuses]).toEqual([[1000, 1000], []]);
  expect(battle.order(0, "guard")).toEqual({ refusal: "illegal-choice" });
  expect(hitDamages(battle.turn("wait", "cinder-spit"))).toEqual([60]);
  expect(eventsOfType(battle.turn("guard"), "guard")).toHaveLength(1);
});

test("a feint goes through a guard", () => {
  expect(hitDamages(createTestBattle("dummy: feint", "dummy: guard").turn("feint", "guard"))).toEqual([80]);
});

test("with no move ready, a fighter can still strike", () => {
  const battle = createTestBattle({ is: "dummy", moves: ["guard"] }, "dummy");
  battle.turn("guard");
  expect(legalOptionsForSlot(battle.state, 0, 0)).toEqual([
    { slot: 0, type: "move", move: "strike", target: 0 },
  ]);
  expect(hitDamages(battle.turn("strike"))).toEqual([100]);
});

test("a wind-up names its target, then falls on the next turn without being asked", () => {
  const battle = createTestBattle("dummy: rogue-wave", "dummy");
  expect(eventsOfType(battle.turn("rogue-wave"), "windUp")).toEqual([
    { type: "windUp", fighter: 0, move: "rogue-wave", targets: [FOE] },
  ]);
  expect([isWaitingForSide(battle.state, 0), battle.healths()]).toEqual([false, [1000, 1000]]);
  expect(hitDamages(battle.turn())).toEqual([220]);
});

test("when nobody has a say, the turn plays by itself", () => {
  expect(
    hitDamages(createTestBattle("dummy: rogue-wave", "dummy: rogue-wave").turn("rogue-wave", "rogue-wave")),
  ).toEqual([220, 220]);
});

test.each(["guard", "feint", "thunderclap"])("%s answers a wind-up", (answer) => {
  const battle = createTestBattle(`fast: ${answer}`, "dummy: rogue-wave");
  battle.turn("wait", "rogue-wave");
  battle.turn(answer);
  expect([battle.healths()[0], battle.foe().windUp, isWaitingForSide(battle.state, 1)]).toEqual([
    1000,
    undefined,
    true,
  ]);
});

test("an area move hits every foe, each for less", () => {
  const battle = createTestBattle(["dummy: cleave", "dummy"], ["dummy", "dummy"], DOUBLES);
  battle.turn("cleave, wait", "wait, wait");
  expect(battle.healths()).toEqual([1000, 1000, 937, 937]);
});

test("healing goes to the ally it is aimed at, up to its maximum", () => {
  const wounded = (health) => ({ is: "dummy: healing-rune", health });
  const battle = createTestBattle([wounded(900), wounded(100)], ["dummy", "dummy"], DOUBLES);
  battle.turn("healing-rune 1, healing-rune 0", "wait, wait");
  expect(battle.healths().slice(0, 2)).toEqual([1000, 550]);
});

test.each([
  ["life-theft", 1000, 526],
  ["headlong-rush", 1000, 464],
  ["headlong-rush", 40, 490],
])("%s, on a foe with %i health, takes its user from 500 to %i", (move, health, left) => {
  const battle = createTestBattle({ is: `dummy: ${move}`, health: 500 }, [{ is: "dummy", health }, "dummy"]);
  battle.turn(move);
  expect(battle.healths()[0]).toBe(left);
});

test("each hit of a flurry is an attack of its own, and they stop at a knockout", () => {
  expect(hitDamages(createTestBattle("rising: flurry", "dummy").turn("flurry"))).toEqual([35, 39, 42]);
  expect(hitDamages(createTestBattle("dummy: flurry", { is: "dummy", health: 36 }).turn("flurry"))).toEqual([
    35, 35,
  ]);
});

test("a hit tells when a dwarf's luck halved it", () => {
  const dwarf = { is: "warrior", race: "dwarf", level: 30 };
  const hits = Array.from(
    { length: 30 },
    (_, seed) => eventsOfType(createTestBattle("dummy", dwarf, { seed }).turn("strike"), "hit")[0],
  );
  expect(new Set(hits.map(({ damage, lucky }) => `${damage} ${lucky}`))).toEqual(
    new Set(["100 false", "50 true"]),
  );
});

test("a cancelled hit brings none of its effects", () => {
  const battle = createTestBattle("dummy: cinder-spit", "wall");
  expect([hitDamages(battle.turn("cinder-spit")), battle.foe().statuses]).toEqual([[0], []]);
});

test.each([
  ["finishing-blow", "dummy", { is: "dummy", health: 501 }, "wait", 75],
  ["finishing-blow", "dummy", { is: "dummy", health: 500 }, "wait", 135],
  ["last-embers", "dummy", "dummy", "wait", 80],
  ["last-embers", { health: 500 }, "dummy", "wait", 144],
  ["backstab", "dummy", "fast", "wait", 70],
  ["backstab", "fast", "dummy", "wait", 112],
  ["riposte", "fast", "dummy", "wait", 70],
  ["riposte", "fast", "dummy", "strike", 140],
])("%s by %j on %j, which chose %s, deals %i", (move, user, foe, reply, damage) => {
  const own = typeof user === "string" ? `${user}: ${move}` : { is: `dummy: ${move}`, ...user };
  expect(hitDamages(createTestBattle(own, foe).turn(move, reply)).at(-1)).toBe(damage);
});

test("Shatter hits the afflicted harder", () => {
  const battle = createTestBattle("dummy: shatter bog-spit", "dummy");
  expect(["shatter", "bog-spit", "shatter"].flatMap((move) => hitDamages(battle.turn(move)))).toEqual([
    85, 60, 128,
  ]);
});

test("a flyer takes off first, resists more, is missed by the ground, and lands with its next blow", () => {
  const battle = createTestBattle("flyer: take-off sky-dive", "fast: strike tremor");
  const events = battle.turn("take-off", "strike");
  expect([moveOrder(events), hitDamages(events)]).toEqual([[0, FOE], [90]]);
  const next = battle.turn("sky-dive", "tremor");
  expect(eventsOfType(next, "avoided")).toEqual([{ type: "avoided", fighter: 0, cause: "flight" }]);
  // 90, × 1.6 from the air, × 1.1 as any attack from the sky, × 1.5 for the two stages that take-off gave.
  expect([hitDamages(next), battle.own().combatant.flying]).toEqual([[238], false]);
});
