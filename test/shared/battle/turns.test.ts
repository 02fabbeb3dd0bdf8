import { expect, test } from "vitest";
import { isWaitingForSide } from "../../../shared/battle/engine.ts";
import { createFighterSetup } from "../../../shared/battle/party-entry.ts";
import { createTestBattle, eventsOfType, hitDamages, moveOrder } from "../../support/battle.ts";

const FOE = 6;

test("nothing happens until both sides have chosen, and a side chooses once", () => {
  const battle = createTestBattle("dummy", "dummy");
  expect(battle.order(0, "strike").events).toEqual([]);
  expect(battle.order(0, "wait")).toEqual({ refusal: "not-asked" });
  expect(hitDamages(battle.order(1, "strike").events)).toEqual([100, 100]);
});

test("the faster goes first, unless the other's move has priority", () => {
  const battle = createTestBattle("dummy: strike jab", "fast");
  expect(moveOrder(battle.turn("strike", "strike"))).toEqual([FOE, 0]);
  expect(moveOrder(battle.turn("jab", "strike"))).toEqual([0, FOE]);
});

test("a tie is settled by a fair toss", () => {
  const firsts = Array.from(
    { length: 2000 },
    (_, seed) => moveOrder(createTestBattle("dummy", "dummy", { seed }).turn())[0],
  );
  expect(firsts.filter((first) => first === FOE).length / firsts.length).toBeCloseTo(0.5, 1);
});

test("a switch comes before any move, and the newcomer takes the blow", () => {
  const battle = createTestBattle(["dummy", "dummy"], "fast: jab");
  battle.turn("switch 1", "jab");
  expect(battle.healths()).toEqual([1000, 935, 1000]);
});

test("switching out ends stat changes and momentum, but not a status", () => {
  const battle = createTestBattle(["rising: strike war-cry", "dummy"], "dummy: bog-spit");
  battle.turn("war-cry", "bog-spit");
  expect([...hitDamages(battle.turn("strike")), ...hitDamages(battle.turn("strike"))]).toEqual([175, 193]);
  battle.turn("switch 1");
  battle.turn("switch 0");
  expect(battle.own().statuses).toEqual([{ name: "poison", turns: 1 }]);
  expect(hitDamages(battle.turn("strike"))).toEqual([100]);
});

test("one who falls does not act, and is replaced between turns, for free", () => {
  const battle = createTestBattle([{ is: "dummy", health: 1 }, "dummy"], "fast");
  expect(moveOrder(battle.turn("strike", "strike"))).toEqual([FOE]);
  expect([isWaitingForSide(battle.state, 0), isWaitingForSide(battle.state, 1)]).toEqual([true, false]);
  expect(battle.turn("switch 1")).toEqual([{ type: "enter", fighter: 1, slot: 0 }]);
  expect(moveOrder(battle.turn("strike", "strike"))).toEqual([FOE, 1]);
});

test("leads can be chosen, in secret", () => {
  const battle = createTestBattle(["dummy", "fast"], ["dummy", "fast"], { chooseLeads: true });
  expect(battle.order(0, "switch 1").events).toEqual([]);
  expect(battle.order(1, "switch 0").events.map(({ fighter }) => fighter)).toEqual([1, FOE]);
});

test("a side short of able members fields fewer", () => {
  const battle = createTestBattle([{ is: "dummy", health: 0 }, "dummy"], ["dummy", "dummy", "dummy"], {
    slots: [3, 3],
  });
  expect(battle.state.teams.map(({ slots }) => slots)).toEqual([
    [1, undefined, undefined],
    [0, 1, 2],
  ]);
});

test("each of several foes acts, and is aimed at, separately", () => {
  const battle = createTestBattle("dummy", ["dummy", "dummy", "dummy"], { slots: [1, 3] });
  battle.turn("strike 2", "strike, wait, strike");
  expect(battle.healths()).toEqual([800, 1000, 1000, 900]);
});

test("a blow aimed at a foe who has just fallen turns to another", () => {
  const battle = createTestBattle(["fast", "fast"], ["dummy", { is: "dummy", health: 1 }], { slots: [2, 2] });
  battle.turn("strike 1, strike 1", "wait, wait");
  expect(battle.healths().slice(2)).toEqual([900, 0]);
});

test("two slots cannot call the same member", () => {
  const battle = createTestBattle(["dummy", "dummy", "dummy"], "dummy", { slots: [2, 1] });
  expect(battle.order(0, "switch 2, switch 2")).toEqual({ refusal: "illegal-choice" });
});

test("flight ends the battle before any blow, where it is allowed, and only for the player", () => {
  expect(createTestBattle("dummy", "fast").order(0, "flee")).toEqual({ refusal: "illegal-choice" });
  const battle = createTestBattle("dummy", "fast", { canFlee: true });
  expect(battle.order(1, "flee")).toEqual({ refusal: "illegal-choice" });
  battle.turn("flee", "strike");
  expect([battle.state.outcome, battle.healths()]).toEqual(["FLED", [1000, 1000]]);
  expect(battle.order(0, "strike")).toEqual({ refusal: "battle-over" });
});

test.each([
  ["PLAYER_WON", "strike", "wait"],
  ["PLAYER_LOST", "wait", "strike"],
  ["DRAW", "headlong-rush", "wait"],
])("%s", (outcome, ...orders) => {
  const battle = createTestBattle(
    { is: "dummy: strike headlong-rush", health: 1 },
    { is: "dummy", health: 1 },
  );
  expect(battle.turn(...orders).at(-1)).toEqual({ type: "end", outcome });
});

test("the spoils go to the winners who fought and still stand", () => {
  const battle = createTestBattle(["dummy", "dummy", "dummy"], { is: "dummy", health: 1 });
  battle.turn("switch 1", "strike");
  expect(eventsOfType(battle.turn("strike"), "spoils")).toMatchObject([
    { fighter: 0, xp: 2 },
    { fighter: 1, xp: 2, health: 1000 },
  ]);
});

test("stalling runs into sudden death, where nothing heals", () => {
  const battle = createTestBattle("dummy: healing-rune", "dummy", { suddenDeathTurn: 2 });
  battle.turn();
  expect(eventsOfType(battle.turn(), "suddenDeath")).toHaveLength(1);
  battle.turn("healing-rune");
  expect(battle.healths()).toEqual([700, 700]);
  battle.turn();
  battle.turn();
  expect(battle.state.outcome).toBe("DRAW");
});

test("a fighter has its species' name and the last four moves learned, unless its entry says otherwise", () => {
  const movesAt = (level) => createFighterSetup({ species: "golem", level }).moves.map(({ id }) => id);
  expect(movesAt(1)).toEqual(["strike", "guard"]);
  expect(movesAt(30)).toEqual(["tremor", "granite-hide", "riposte", "landfall"]);
  const names = ["", "Pebble"].map(
    (nickname) => createFighterSetup({ species: "golem", level: 1, nickname }).combatant.name,
  );
  expect(names).toEqual(["Golem", "Pebble"]);
});

test.each([
  [() => createTestBattle([], "dummy"), "the size of a party must be a whole number from 1 to 6, not 0"],
  [() => createTestBattle(Array(7).fill("dummy"), "dummy"), "from 1 to 6, not 7"],
  [() => createTestBattle("dummy", "dummy", { slots: [1, 4] }), "slots must be a whole number from 1 to 3"],
  [() => createTestBattle("dummy", { is: "dummy", health: 0 }), "The second side has nobody"],
  [() => createTestBattle("dummy: strike jab guard flurry", "dummy"), "the number of moves must be"],
  [() => createTestBattle("dummy: tickle", "dummy"), "move must be one of"],
  [() => createTestBattle({ is: "dummy", nature: "sleepy" }, "dummy"), "nature must be one of"],
])("a battle that cannot start says why (%#)", (attempt, message) => {
  expect(attempt).toThrow(message);
});
