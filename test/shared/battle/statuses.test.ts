import { expect, test } from "vitest";
import { isAsked } from "../../../shared/battle/engine.ts";
import { battleOf, damages, movers, ofType } from "../../support/battle.ts";

const FOE = 6;

test.each([
  ["cinder-spit", "burn", [80, 80, 80]],
  ["bog-spit", "poison", [60, 60, 60, 60, 60]],
])("%s leaves a %s, which takes %j and passes", (move, cause, harms) => {
  const battle = battleOf(`dummy: ${move}`, "dummy");
  const events = [move, ...Array(6).fill("wait")].flatMap((order) => battle.turn(order));
  expect(ofType(events, "harm")).toMatchObject(harms.map((damage) => ({ fighter: FOE, cause, damage })));
  expect(ofType(events, "recovered")).toEqual([{ type: "recovered", fighter: FOE, status: cause }]);
});

test("a burn can finish a battle", () => {
  const battle = battleOf("dummy: cinder-spit", { is: "dummy", health: 70 });
  battle.turn("cinder-spit");
  expect(battle.state.outcome).toBe("PLAYER_WON");
});

test("poison halves healing, and a cure comes first", () => {
  const battle = battleOf({ is: "dummy: healing-rune mud-bath", health: 200 }, "fast: bog-spit");
  expect(ofType(battle.turn("healing-rune", "bog-spit"), "heal")).toMatchObject([{ amount: 225 }]);
  expect(ofType(battle.turn("mud-bath"), "heal")).toMatchObject([{ amount: 400 }]);
  expect(battle.own().statuses).toEqual([]);
});

test("frost slows and weakens, for three turns", () => {
  const battle = battleOf("dummy: rime-bite", "fast");
  battle.turn("rime-bite");
  const turns = [1, 2, 3].map(() => battle.turn("wait", "strike"));
  expect(turns.map((events) => [movers(events)[0], ...damages(events)])).toEqual([
    [0, 75],
    [0, 75],
    [FOE, 100],
  ]);
});

test.each([
  ["cinder-spit", "fire"],
  ["rime-bite", "frost"],
])("%s leaves nothing on a creature of %s", (move, species) => {
  const battle = battleOf(`dummy: ${move}`, species);
  expect([ofType(battle.turn(move), "immune").length, battle.foe().statuses]).toEqual([1, []]);
});

test("a stun costs this turn's action, if that is still to come", () => {
  const battle = battleOf("fast: shield-bash", "dummy");
  expect(movers(battle.turn("shield-bash", "strike"))).toEqual([0]);
  expect(movers(battle.turn("wait", "strike"))).toEqual([0, FOE]);
});

test("otherwise it costs the next turn's, for which nothing is asked", () => {
  const battle = battleOf("dummy: shield-bash", "fast");
  battle.turn("shield-bash", "strike");
  expect(isAsked(battle.state, 1)).toBe(false);
  expect(ofType(battle.turn("wait"), "stunned")).toEqual([{ type: "stunned", fighter: FOE }]);
  expect(isAsked(battle.state, 1)).toBe(true);
});

test("nobody is stunned twice running, cured or not", () => {
  const battle = battleOf("fast: shield-bash thunderclap", "dummy: strike mud-bath");
  battle.turn("shield-bash", "strike");
  battle.turn("wait", "mud-bath");
  expect(movers(battle.turn("thunderclap", "strike"))).toEqual([0, FOE]);
});

test.each([
  ["war-cry", "wait", 175],
  ["wait", "dread-roar", 57],
  ["war-cry", "dread-roar", 100],
  ["wait", "granite-hide", 57],
  ["sunder", "wait", 150],
  ["war-cry", "undertow", 80],
])("after %s against %s, a Strike deals %i", (own, reply, damage) => {
  const battle = battleOf(`fast: strike ${own}`, `dummy: ${reply}`);
  battle.turn(own, reply);
  expect(damages(battle.turn("strike"))).toEqual([damage]);
});

test("a dispel takes what was gained, and leaves what was lost", () => {
  const battle = battleOf("fast: war-cry", "dummy: undertow sunder");
  battle.turn("war-cry", "sunder");
  battle.turn("wait", "undertow");
  expect(battle.own().stages).toEqual({ strength: -1, defence: -2, speed: 0 });
});

test("stages stop at four", () => {
  const battle = battleOf("dummy: tremor", "dummy");
  const shifts = [1, 2, 3].flatMap(() => ofType(battle.turn("tremor"), "stage").map(({ by }) => by));
  expect(shifts).toEqual([-2, -2, 0]);
});
