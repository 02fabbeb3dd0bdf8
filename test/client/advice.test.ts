import { expect, test } from "vitest";
import { knocksOut, matchupOf, moveOptions, turnOrder } from "../../client/battle/advice.ts";
import { battleOf } from "../support/battle.ts";

test("a resting move says for how long, and Strike stands in when no move is ready", () => {
  const { state, own, turn } = battleOf("dummy: shield-bash", "dummy");
  turn("shield-bash");
  own().used = { ...own().used, wait: state.turn + 1 };
  expect(moveOptions(state, own()).map(({ id, rest, aims }) => [id, rest, aims.length])).toEqual([
    ["shield-bash", 4, 0],
    ["wait", 1, 0],
    ["strike", 0, 1],
  ]);
});

test("each way to aim a move has its own forecast", () => {
  const foes = ["frost", "water"];
  const { state, own } = battleOf("dummy: cinder-spit furnace-breath", foes, { slots: [1, 2] });
  const [aimed, area] = moveOptions(state, own()).map(({ aims }) =>
    aims.map(({ forecasts }) => forecasts.map((forecast) => [forecast.damage, knocksOut(forecast)])),
  );
  expect(aimed).toEqual([[[90, false]], [[39, false]]]);
  expect(area).toEqual([
    [
      [95, false],
      [41, false],
    ],
  ]);
  state.teams[1].party[0].combatant.setHealth(90);
  expect(knocksOut(moveOptions(state, own())[0].aims[0].forecasts[0])).toBe(true);
});

test("a matchup is against the field, or against the whole party before the leads are in", () => {
  const ids = ({ beats, fears }) => [beats, fears].map((foes) => foes.map(({ species }) => species));
  for (const [chooseLeads, expected] of [
    [false, [["frost"], []]],
    [true, [["frost"], ["water"]]],
  ]) {
    const { state, own } = battleOf("fire: cinder-spit", ["frost", "water"], { chooseLeads });
    expect(ids(matchupOf(state, own()))).toEqual(expected);
  }
});

test("the faster go first, and equals share a place", () => {
  const { state } = battleOf(["dummy", "fast"], "dummy", { slots: [2, 1] });
  expect(Object.fromEntries(turnOrder(state))).toEqual({ 0: 2, 1: 1, 6: 2 });
});
