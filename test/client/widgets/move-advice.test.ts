import { expect, test } from "vitest";
import { moveOptions } from "../../../client/widgets/battle/move-forecasts.ts";
import { createTestBattle } from "../../support/battle.ts";

test("a button shows the damage that is sure, and the turns that a move still rests", () => {
  const battle = createTestBattle("fast: riposte backstab shield-bash", "dummy");
  battle.turn("shield-bash");
  const shown = moveOptions(battle.state, battle.own()).map(({ cooldownLeft, aims }) => [
    cooldownLeft,
    aims[0]?.forecasts[0]?.damage,
  ]);
  expect(shown.slice(0, 3)).toEqual([
    [0, 70],
    [0, 112],
    [4, undefined],
  ]);
});
