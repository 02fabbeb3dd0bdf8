import { expect, test } from "vitest";
import { isAboutToStrike } from "../../../client/widgets/battle/move-forecasts.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { duelLineup } from "../../../shared/duel/snapshot.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";
import { windUpTargetSlot } from "../../../shared/view/wind-up.ts";
import { createTestBattle, eventsOfType } from "../../support/battle.ts";

const FOE = 6;
const FRAIL = { is: "dummy", health: 1 };

/** The slot that the second fighter's wind-up is drawn on, by a screen that has only just opened. */
function drawnSlot({ state }) {
  const playback = new BattlePlayback(duelLineup({ players: [] }, battleViewFor(state, undefined)), BESTIARY);
  playback.advance(state.log, Infinity);
  const { frame } = playback;
  const foes = frame.fighters.filter(({ side }) => side === 1);
  return windUpTargetSlot(frame.fighters[1].windUp, foes, frame);
}
const struckBy = (events) => eventsOfType(events, "move").find(({ move }) => move === "falling-sun").targets;

test.each([2, 3])(
  "with %i slots, a wind-up whose aim has just emptied falls on the foe that it named",
  (slots) => {
    const foes = [FRAIL, ...Array(slots).fill("dummy")];
    const waits = Array(slots).fill("wait").join(", ");
    const battle = createTestBattle(["fast", "dummy: falling-sun"], foes, { slots: [2, slots] });
    expect(eventsOfType(battle.turn("strike 0, falling-sun 0", waits), "windUp")[0].targets).toEqual([
      FOE + 1,
    ]);
    battle.turn(undefined, `switch ${slots}`);
    expect(drawnSlot(battle)).toBe(1);
    const warned = [1, slots].map((member) =>
      isAboutToStrike(battle.state, battle.own(1), battle.foe(member)),
    );
    expect(warned).toEqual([true, false]);
    expect(struckBy(battle.turn("wait, -", waits))).toEqual([FOE + 1]);
  },
);

test("a wind-up stays on a slot that is emptied after it is announced, and falls on whoever fills it", () => {
  const battle = createTestBattle(["dummy", "fast: falling-sun"], ["dummy", FRAIL, "dummy"], {
    slots: [2, 2],
  });
  battle.turn("strike 1, falling-sun 1", "wait, wait");
  expect(drawnSlot(battle)).toBe(1);
  battle.turn(undefined, "-, switch 2");
  expect(drawnSlot(battle)).toBe(1);
  expect(struckBy(battle.turn("wait, -", "wait, wait"))).toEqual([FOE + 2]);
});

test("with nobody to fill that slot, it is drawn on the foe that it turns to", () => {
  const battle = createTestBattle(["dummy", "fast: falling-sun"], ["dummy", FRAIL], { slots: [2, 2] });
  battle.turn("strike 1, falling-sun 1", "wait, wait");
  expect(drawnSlot(battle)).toBe(0);
  expect(struckBy(battle.turn("wait, -", "wait"))).toEqual([FOE]);
});
