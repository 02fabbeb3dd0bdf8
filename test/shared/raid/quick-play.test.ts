import { expect, test } from "vitest";
import { QUICK_PLAY_PARTY } from "../../../shared/content/arena.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { findMechanic } from "../../../shared/raid/mechanic.ts";
import { createRematch } from "../../../shared/raid/stages.ts";
import { createRaid, isBot, raidParty } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { createTestRaid } from "../../support/raid.ts";

const quickPlay = (hero = {}, seed = 1) => createTestRaid([hero], { fillsTo: QUICK_PLAY_PARTY, seed });
const botsIn = (state) => state.heroes.filter(isBot).length;
const join = (seat) => ({ type: "join", seat, name: "Friend" });

test.each(HERO_CLASSES)("a lone %s is given bots of the other two classes", (heroClass) => {
  const classes = raidParty(quickPlay({ heroClass }).state).map(({ look }) => look.heroClass);
  expect(classes.sort()).toEqual([...HERO_CLASSES].sort());
});

test("bots give way to people, and come back only while the boss sleeps", () => {
  const { state, command } = quickPlay();
  const botsAfter = (order) => (command(order), botsIn(state));
  const orders = [
    join(1),
    { type: "leave", seat: 1 },
    { type: "start" },
    join(2),
    join(3),
    { type: "leave", seat: 3 },
  ];
  expect(orders.map(botsAfter)).toEqual([1, 2, 2, 1, 0, 0]);
});

test("bots that are sent off stay away in the rematch, and the time then counts", () => {
  const { state, command, boss } = quickPlay();
  command({ type: "dismissBots", seat: 0 });
  command({ type: "start" });
  boss.fighter.die();
  command();
  expect([botsIn(state), state.stage, state.noRecord]).toEqual([0, "won", undefined]);
  command({ type: "again", seat: 0 });
  const { setup, party } = createRematch(state, 2);
  const next = createRaid(setup);
  stepRaid(next, party);
  expect(next.heroes).toHaveLength(1);
});

test("bots come back when whoever sent them off leaves, and stand in for those still reading a recap", () => {
  const { state, command, boss } = quickPlay();
  command(join(1), join(2), { type: "dismissBots", seat: 2 }, { type: "leave", seat: 2 });
  expect(botsIn(state)).toBe(1);
  command({ type: "start" });
  boss.fighter.die();
  command();
  command({ type: "again", seat: 0 });
  const { setup, party } = createRematch(state, 2);
  const next = createRaid(setup);
  stepRaid(next, party);
  expect(botsIn(next)).toBe(2);
});

test.each(HERO_CLASSES)(
  "a %s who only stands and attacks lasts a minute, and the blow that fells them has a name",
  (heroClass) => {
    const causes = [];
    for (let seed = 0; seed < 12; seed++) {
      const { state, command, hero } = quickPlay({ heroClass }, seed);
      command({ type: "start" });
      while (state.stage === "fighting" && hero().fighter.isAlive())
        stepRaid(state, botInputsFor(state, [hero()], BALANCE_BOTS.mashers));
      expect(state.fightTicks).toBeGreaterThanOrEqual(secondsToTicks(60));
      if (!hero().fighter.isAlive()) causes.push(findMechanic(DEFAULT_ENCOUNTER, hero().hurtBy)?.names);
    }
    expect(causes.length).toBeGreaterThan(6);
    expect(causes).not.toContain(undefined);
  },
);
