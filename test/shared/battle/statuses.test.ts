import { expect, test } from "vitest";
import { isWaitingForSide } from "../../../shared/battle/engine.ts";
import { createTestBattle, eventsOfType, hitDamages, moveOrder } from "../../support/battle.ts";

const FOE = 6;

test.each([
  ["cinder-spit", "burn", [80, 80, 80]],
  ["bog-spit", "poison", [60, 60, 60, 60, 60]],
])("%s leaves a %s, which takes %j and passes", (move, cause, harms) => {
  const battle = createTestBattle(`dummy: ${move}`, "dummy");
  const events = [move, ...Array(6).fill("wait")].flatMap((order) => battle.turn(order));
  expect(eventsOfType(events, "harm")).toMatchObject(
    harms.map((damage) => ({ fighter: FOE, cause, damage })),
  );
  expect(eventsOfType(events, "recovered")).toEqual([{ type: "recovered", fighter: FOE, status: cause }]);
});

test("a burn can finish a battle", () => {
  const battle = createTestBattle("dummy: cinder-spit", { is: "dummy", health: 70 });
  battle.turn("cinder-spit");
  expect(battle.state.outcome).toBe("PLAYER_WON");
});

test("poison halves healing, and a cure comes first", () => {
  const battle = createTestBattle({ is: "dummy: healing-rune mud-bath", health: 200 }, "fast: bog-spit");
  expect(eventsOfType(battle.turn("healing-rune", "bog-spit"), "heal")).toMatchObject([{ amount: 225 }]);
  expect(eventsOfType(battle.turn("mud-bath"), "heal")).toMatchObject([{ amount: 400 }]);
  expect(battle.own().statuses).toEqual([]);
});

test("frost slows and weakens, for three turns", () => {
  const battle = createTestBattle("dummy: rime-bite", "fast");
  battle.turn("rime-bite");
  const turns = [1, 2, 3].map(() => battle.turn("wait", "strike"));
  expect(turns.map((events) => [moveOrder(events)[0], ...hitDamages(events)])).toEqual([
    [0, 75],
    [0, 75],
    [FOE, 100],
  ]);
});

test.each([
  ["cinder-spit", "fire"],
  ["rime-bite", "frost"],
])("%s leaves nothing on a creature of %s", (move, species) => {
  const battle = createTestBattle(`dummy: ${move}`, species);
  expect([eventsOfType(battle.turn(move), "immune").length, battle.foe().statuses]).toEqual([1, []]);
});

test("a stun costs this turn's action, if that is still to come", () => {
  const battle = createTestBattle("fast: shield-bash", "dummy");
  expect(moveOrder(battle.turn("shield-bash", "strike"))).toEqual([0]);
  expect(moveOrder(battle.turn("wait", "strike"))).toEqual([0, FOE]);
});

test("otherwise it costs the next turn's, for which nothing is asked", () => {
  const battle = createTestBattle("dummy: shield-bash", "fast");
  battle.turn("shield-bash", "strike");
  expect(isWaitingForSide(battle.state, 1)).toBe(false);
  expect(eventsOfType(battle.turn("wait"), "stunned")).toEqual([{ type: "stunned", fighter: FOE }]);
  expect(isWaitingForSide(battle.state, 1)).toBe(true);
});

test("nobody is stunned twice running, cured or not", () => {
  const battle = createTestBattle("fast: shield-bash thunderclap", "dummy: strike mud-bath");
  battle.turn("shield-bash", "strike");
  battle.turn("wait", "mud-bath");
  expect(moveOrder(battle.turn("thunderclap", "strike"))).toEqual([0, FOE]);
});

test.each([
  ["war-cry", "wait", 175],
  ["wait", "dread-roar", 57],
  ["war-cry", "dread-roar", 100],
  ["wait", "granite-hide", 57],
  ["sunder", "wait", 150],
  ["war-cry", "undertow", 80],
])("after %s against %s, a Strike deals %i", (own, reply, damage) => {
  const battle = createTestBattle(`fast: strike ${own}`, `dummy: ${reply}`);
  battle.turn(own, reply);
  expect(hitDamages(battle.turn("strike"))).toEqual([damage]);
});

test("a dispel takes what was gained, and leaves what was lost", () => {
  const battle = createTestBattle("fast: war-cry", "dummy: undertow sunder");
  battle.turn("war-cry", "sunder");
  battle.turn("wait", "undertow");
  expect(battle.own().stages).toEqual({ strength: -1, defence: -2, speed: 0 });
});

test("stages stop at four", () => {
  const battle = createTestBattle("dummy: tremor", "dummy");
  const shifts = [1, 2, 3].flatMap(() => eventsOfType(battle.turn("tremor"), "stage").map(({ by }) => by));
  expect(shifts).toEqual([-2, -2, 0]);
});
