import { describe, expect, test } from "vitest";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { ALLY_BOT_SKILL, BALANCE_BOTS, reactionTo } from "../../../shared/raid/bots/skill.ts";
import { isGroupMarker, markerOf } from "../../../shared/raid/mechanic.ts";
import { nthHeroLook } from "../../../shared/raid/party.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { encounterOf, FAMILIES } from "../../support/families.ts";
import { startTestFight } from "../../support/raid.ts";

/** Half a minute against these families. Returns the outcome of each area, and the heroes. */
function play(families, heroes, skill) {
  const party = Array.from({ length: heroes }, (_, seat) => {
    const { heroClass, race } = nthHeroLook(seat);
    return { heroClass, race };
  });
  const { state } = startTestFight(party, { encounter: encounterOf(families) });
  const outcomes = new Map();
  while (state.tick < secondsToTicks(30)) {
    stepRaid(state, botInputsFor(state, state.heroes, skill));
    for (const { telegraph } of state.hazards)
      if (telegraph.outcome) outcomes.set(telegraph.id, telegraph.outcome);
  }
  return { outcomes: [...outcomes.values()], heroes: state.heroes };
}

const UNAVOIDABLE = ["raid-wide", "push", "pull"];
const GROUP = Object.keys(FAMILIES).filter((family) => isGroupMarker(markerOf(FAMILIES[family][0])));

describe.each([1, 3, 8])("%i bots who have never seen it", (heroes) => {
  test.each(Object.keys(FAMILIES).filter((family) => !UNAVOIDABLE.includes(family)))("pass %s", (family) => {
    const { outcomes } = play([family], heroes, ALLY_BOT_SKILL);
    expect(outcomes.length).toBeGreaterThan(1);
    expect(
      outcomes.filter((outcome) => outcome === "passed").length / outcomes.length,
    ).toBeGreaterThanOrEqual(0.9);
  });
});

test("bots stand where a push will not throw them into danger", () => {
  const encounter = encounterOf(["push", "shrinking-arena"]);
  encounter.mechanics.push.with = ["shrinking-arena"];
  encounter.phases[0].casts = ["push"];
  const { state } = startTestFight([{ heroClass: "sorcerer" }], { encounter });
  while (state.tick < secondsToTicks(30)) stepRaid(state, botInputsFor(state, state.heroes, ALLY_BOT_SKILL));
  expect([state.boss.castsMade > 4, state.heroes[0].taken]).toEqual([true, 0]);
});

test.each(GROUP)("loners fail %s", (family) => {
  expect(play([family], 8, { ...BALANCE_BOTS.loners, flawSeed: 1 }).outcomes).toContain("failed");
});

test("where no mechanic needs a party, loners play exactly as the team does", () => {
  const families = Object.keys(FAMILIES).filter((family) => !GROUP.includes(family));
  for (let first = 0; first < families.length; first += 4) {
    const [team, loners] = ["team", "loners"].map((name) =>
      play(families.slice(first, first + 4), 4, { ...BALANCE_BOTS[name], flawSeed: first }).heroes.map(
        ({ x, y, taken, damage, dodges }) => ({ x, y, taken, damage, dodges }),
      ),
    );
    expect(loners).toEqual(team);
  }
});

test("a flawed bot reacts in 400 to 800 ms", () => {
  const reactions = Array.from(
    { length: 500 },
    (_, tick) => (reactionTo({ ...BALANCE_BOTS.team, flawSeed: 7 }, 0, tick) * 1000) / 30,
  );
  expect(Math.min(...reactions)).toBeGreaterThanOrEqual(400);
  expect(Math.min(...reactions)).toBeLessThan(420);
  expect(Math.max(...reactions)).toBeGreaterThan(780);
  expect(Math.max(...reactions)).toBeLessThanOrEqual(800);
});
