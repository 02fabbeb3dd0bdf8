import { describe, expect, test } from "vitest";
import { dayAt } from "../../../server/util/day.ts";
import { BUILT_IN_DESCENT } from "../../../shared/content/descent/index.ts";
import { needsAlly, needsPartner, partnerOf } from "../../../shared/content/descent/types.ts";
import { DEFAULT_LOOK, HERO_CLASSES } from "../../../shared/content/looks.ts";
import { readRunChoice } from "../../../shared/descent/choice.ts";
import { seedOfDay } from "../../../shared/descent/daily.ts";
import { drawBosses, drawOffer, drawTwist } from "../../../shared/descent/draws.ts";
import { countsOfFloor, scoreOf } from "../../../shared/descent/results.ts";
import { RUN_RULES } from "../../../shared/descent/rules.ts";
import { nextProgress, withInstalledBosses } from "../../../shared/descent/state.ts";
import { isRunCommandAllowed, stepRun } from "../../../shared/descent/step.ts";
import { AWAY_TICKS, isAway, LONG_AWAY_TICKS } from "../../../shared/raid/absence.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { castsOf } from "../../../shared/raid/mechanic.ts";
import { INSTALLED, joining, startRun } from "../../support/descent.ts";

const { boons, handicaps } = BUILT_IN_DESCENT;

function onSecondFloor(options?) {
  const game = startRun(options);
  game.fight();
  game.win();
  game.goDown();
  return game;
}

describe("a run", () => {
  test("goes through its three bosses, and each hero keeps every boon", () => {
    const game = startRun();
    const { bosses } = game.run.setup.progress;
    const [fought, held, gold] = [[], [], []];
    for (const reward of [undefined, "boon", "gold"]) {
      if (reward) game.goDown();
      game.fight(reward);
      fought.push(game.run.raid.setup.encounter.id);
      held.push(game.boonsOf(1));
      game.win();
      gold.push(game.hero().gold);
    }
    expect([fought[0], fought.toSorted()]).toEqual([bosses[0], bosses.toSorted()]);
    expect(held.map(({ length }) => length)).toEqual([2, 4, 5]);
    expect(held[2].slice(0, 4)).toEqual(held[1]);
    expect(gold).toEqual([125, 200, 488]);
    expect([scoreOf(game.run), nextProgress(game.run), game.run.reached.bosses]).toEqual([
      300,
      undefined,
      fought,
    ]);
    expect(countsOfFloor(game.run, game.hero())).toMatchObject({
      runs: 1,
      depth: 3,
      warrior: 1,
      runNoFall: 1,
    });
  });

  test("ends at a wipe, which pays for the share of the boss that was taken", () => {
    const game = onSecondFloor();
    game.fight("boon");
    const { fighter } = game.run.raid.boss;
    fighter.setHealth(Math.floor(0.4 * fighter.getMaxHealth()));
    game.hero(1).damage = 0;
    for (const seat of [0, 1]) game.hero(seat).fighter.die();
    game.step();
    expect([game.run.raid.stage, scoreOf(game.run), nextProgress(game.run)]).toEqual([
      "lost",
      160,
      undefined,
    ]);
    expect([game.hero(0).gold, game.hero(1).gold]).toEqual([60, 0]);
  });

  test("follows the majority, lets a vote be changed, and does not wait for ever", () => {
    const game = onSecondFloor({ heroes: 4 });
    const vote = (seat, way) => ({ type: "way", seat, way });
    game.step(vote(0, 0), vote(1, 0), vote(2, 1));
    game.step(vote(1, 1));
    game.wait(RUN_RULES.voteTicks - 5);
    expect(game.run.stage).toBe("voting");
    game.wait(10);
    expect([game.run.stage, game.run.way]).toEqual(["picking", game.run.ways[1]]);
    expect(game.run.raid.setup.encounter.id).toBe(game.run.ways[1].boss);
  });

  test("takes the first boon for whoever lets the clock run out, and then wakes the boss", () => {
    const game = onSecondFloor();
    const way = game.run.ways.findIndex(({ reward }) => reward === "gold");
    game.step(...[0, 1].map((seat) => ({ type: "way", seat, way })));
    game.wait(2);
    const [first] = game.offerTo(1);
    game.wait(RUN_RULES.pickTicks + RUN_RULES.countdownTicks + 2);
    expect([game.run.stage, game.boonsOf(1).at(-1)]).toEqual(["fighting", first]);
  });

  test("keeps a pick for a player who is gone, and keeps them safe until they have made it", () => {
    const game = onSecondFloor();
    game.step(...[0, 1].map((seat) => ({ type: "way", seat, way: 0 })));
    game.wait(2);
    const [before, offer] = [game.boonsOf(1), game.offerTo(1)];
    game.silent.add(1);
    while (game.run.stage === "picking" && game.run.raid.tick < 4 * RUN_RULES.pickTicks) game.step();
    expect([game.run.stage, game.boonsOf(1), game.offerTo(1)]).toEqual(["fighting", before, offer]);
    game.silent.clear();
    game.wait(AWAY_TICKS);
    expect(isAway(game.hero(1))).toBe(true);
    game.pickAll();
    game.step();
    expect([isAway(game.hero(1)), game.boonsOf(1).length]).toEqual([false, game.boonsOf(0).length]);
  });

  test("waits for a lone player who is gone, at the vote and at the pick", () => {
    const game = onSecondFloor({ heroes: 1 });
    game.silent.add(0);
    game.wait(2 * LONG_AWAY_TICKS);
    expect(game.run.stage).toBe("voting");
    game.silent.clear();
    game.wait(3);
    game.silent.add(0);
    game.wait(4 * LONG_AWAY_TICKS);
    expect([game.run.stage, game.boonsOf().length]).toEqual(["picking", 2]);
  });

  test("gives a latecomer as many picks as the others had, and one who comes back their own boons", () => {
    const game = onSecondFloor();
    game.fight("boon");
    const kept = game.boonsOf(1);
    game.step({ type: "leave", seat: 1 }, joining(2, { heroClass: "thief" }));
    game.pickAll();
    game.step(joining(1));
    expect([game.boonsOf(2).length, game.boonsOf(1)]).toEqual([kept.length, kept]);
  });

  test("lets a hero change class and pick again until the first boss wakes, and not after", () => {
    const game = startRun({ heroes: 1 });
    const become = (heroClass) => ({
      type: "look",
      seat: 0,
      look: { ...DEFAULT_LOOK, heroClass, helm: "plume" },
    });
    game.pickAll();
    game.step(become("thief"));
    expect([game.boonsOf().length, game.offerTo().length]).toEqual([1, 3]);
    game.fight();
    game.win();
    game.step(become("sorcerer"));
    game.goDown();
    game.step(become("sorcerer"));
    game.step();
    expect([game.hero().look.heroClass, game.hero().look.helm, game.boonsOf().length]).toEqual([
      "thief",
      "plume",
      2,
    ]);
  });

  test("refuses a boon that is not on offer, a second pick, and what gold or an audience would change", () => {
    const game = startRun({ day: "2026-03-01" });
    const offer = game.offerTo();
    const pick = (boon) => ({ type: "pick", seat: 0, boon });
    game.step(pick(boons.find(({ id }) => !offer.includes(id)).id), pick(offer[1]), pick(offer[2]));
    expect(game.boonsOf().slice(1)).toEqual([offer[1]]);
    game.fight();
    for (const command of [
      { type: "callWeather", weather: "sunny" },
      { type: "audience", kind: "mend", attack: "" },
      { type: "way", seat: 0, way: 0 },
    ])
      expect(isRunCommandAllowed(game.run, command), command.type).toBe(false);
  });

  test("has its bots pick for themselves", () => {
    const game = startRun({ heroes: 1 });
    game.step({ type: "addBot" });
    game.fight();
    game.win();
    game.goDown();
    game.fight("boon");
    expect(game.boonsOf(-1)).toHaveLength(4);
  });

  test("replaces a boss that the server has lost, but not one that was beaten", () => {
    const progress = { bosses: ["gone", "lost", "golem"], depth: 1 };
    expect(withInstalledBosses(progress, INSTALLED).bosses).toEqual(["gone", "yeti", "golem"]);
  });
});

describe("handicaps", () => {
  const facts = ({ run, offerTo }) => ({
    ...run.raid.setup.tuning,
    difficulty: run.raid.difficulty,
    offered: offerTo().length,
  });

  test.each(handicaps)("$id changes one thing, and raises the gold", ({ id, weight }) => {
    const [plain, harder] = [startRun(), startRun({ handicaps: [id] })];
    const changed = Object.entries(facts(harder)).filter(([key, value]) => facts(plain)[key] !== value);
    expect(changed).toHaveLength(1);
    harder.fight();
    harder.win();
    expect(harder.hero().gold).toBe(Math.round(125 + 12.5 * weight));
  });

  test("must exist, count once, and stay out of the daily", () => {
    const read = (asked) => readRunChoice(asked, handicaps);
    expect(read({})).toEqual({ daily: true, handicaps: [] });
    expect(read({ handicaps: ["abyss", "abyss"] })).toEqual({ daily: false, handicaps: ["abyss"] });
    expect([read({ handicaps: ["none"] }), read({ daily: true, handicaps: ["abyss"] })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("a seed", () => {
  const days = Array.from({ length: 120 }, (_, day) => dayAt(Date.UTC(2026, 0, 1 + day)));

  test("gives each day its own run, whatever the order of the content", () => {
    const drawn = (order) =>
      days.map((day) =>
        [...drawBosses(seedOfDay(day), order(INSTALLED)), drawTwist(seedOfDay(day), order(boons))].map(
          ({ id }) => id,
        ),
      );
    const runs = drawn((items) => items);
    expect(drawn((items) => items.toReversed())).toEqual(runs);
    expect(new Set(runs.map(([first]) => first)).size).toBe(INSTALLED.length);
    expect(new Set(runs.map(String)).size).toBeGreaterThan(80);
  });

  test("offers only what can work, and in time every boon", () => {
    const seen = new Set();
    for (let seed = 0; seed < 300; seed++) {
      const picker = {
        heroClass: HERO_CLASSES[seed % 3],
        owned: [drawTwist(seed, boons)],
        hasAllies: seed % 4 > 0,
      };
      for (let picks = 0; picks < 5; picks++) {
        const offer = drawOffer(seed, boons, picker, 3);
        expect(new Set([...offer, ...picker.owned]).size).toBe(3 + picker.owned.length);
        for (const boon of offer) {
          seen.add(boon);
          expect(boon.heroClass ?? picker.heroClass).toBe(picker.heroClass);
          expect(picker.hasAllies || !needsAlly(boon)).toBe(true);
          expect(!needsPartner(boon) || !!partnerOf(boon, picker.owned)).toBe(true);
        }
        picker.owned.push(offer[seed % 3]);
      }
    }
    expect(seen.size).toBe(boons.length);
  });

  test.each([1, 2, 3, 4])(
    "%i: the ways, and a boss's casts in each phase, are the same however a party plays",
    (seed) => {
      function play(heroes, botSkill, reward) {
        const game = onSecondFloor({ seed, heroes, tuning: { bossHealth: 60, bossStrength: 1 } });
        const { ways } = game.run;
        game.fight(reward);
        game.win();
        game.goDown();
        // Both ways now lead to the same boss.
        game.fight(reward);
        const { raid } = game.run;
        const casts = raid.setup.encounter.phases.map(() => []);
        while (raid.stage === "fighting" && raid.fightTicks < 9000) {
          const made = raid.boss.castsMade;
          stepRun(game.run, botInputsFor(raid, raid.heroes, { ...botSkill, flawSeed: heroes }));
          const { kind } = raid.boss.action;
          if (raid.boss.castsMade > made && castsOf(raid.setup.encounter.phases[raid.phase]).includes(kind))
            casts[raid.phase].push(kind);
        }
        return { ways, casts, boss: raid.setup.encounter.id };
      }
      const [one, other] = [play(3, BALANCE_BOTS.team, "gold"), play(4, BALANCE_BOTS.mashers, "gold")];
      expect([other.ways, other.boss]).toEqual([one.ways, one.boss]);
      const shared = one.casts.map((casts, phase) => Math.min(casts.length, other.casts[phase].length));
      expect(shared.reduce((sum, count) => sum + count)).toBeGreaterThan(4);
      for (const [phase, count] of shared.entries())
        expect(other.casts[phase].slice(0, count)).toEqual(one.casts[phase].slice(0, count));
    },
  );
});
