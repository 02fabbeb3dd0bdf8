import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { bossPercentOf } from "../../../shared/raid/recap.ts";
import { at } from "../../support/drill.ts";
import { encounterOf } from "../../support/families.ts";
import { ATTACK, startTestFight } from "../../support/raid.ts";

test("a practice begins where its phase does, with that phase's own interlude", () => {
  const { state, boss, until } = startTestFight([{}], {
    encounter: ENCOUNTERS.golem,
    practice: { phase: 2 },
  });
  expect([state.phase, bossPercentOf(state)]).toEqual([2, ENCOUNTERS.golem.phases[2].below]);
  until(() => !["roar", "chase"].includes(boss.action.kind));
  expect(boss.action.kind).toBe("last-break");
});

test("a phase that begins at a time lasts as long in a practice", () => {
  const encounter = encounterOf(["adds"]);
  encounter.phases = [undefined, 100, 110].map((after) => ({ ...encounter.phases[0], casts: [], after }));
  const { state, until } = startTestFight([{}], { encounter, practice: { phase: 1 } });
  until(() => state.phase === 2);
  expect(state.fightTicks).toBe(secondsToTicks(10));
});

test("it earns no gold and sets no record", () => {
  const raid = startTestFight([at(3, 0)], {
    encounter: encounterOf([], { health: 10 }),
    practice: { phase: 0 },
  });
  raid.until(() => raid.state.stage === "won", ATTACK);
  expect([raid.hero().gold, raid.state.unchangedParty, raid.state.noRecord.reason]).toEqual([
    0,
    false,
    "practice",
  ]);
});
