import { describe, expect, test } from "vitest";
import { ARENA } from "../../../shared/content/arena.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { AWAY_TICKS, IDLE_TICKS, LONG_AWAY_TICKS } from "../../../shared/raid/absence.ts";
import { REMATCH_COUNTDOWN_TICKS } from "../../../shared/raid/apply-command.ts";
import { createRematch, isRematchDue } from "../../../shared/raid/stages.ts";
import { createRaid, isBot, raidParty } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import {
  ATTACK,
  createTestRaid,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  startTestFight,
  enemyHealthFor,
  woundOf,
} from "../../support/raid.ts";
import { DIFFICULTIES } from "../../../shared/content/difficulties.ts";

const NEAR = { x: 0, y: 3000 };
const FAR = { x: 9000, y: 0 };
const BESIDE = { x: 1000, y: 3000 };
const ONE_HERO = enemyHealthFor(1);
const afterSpell = (heroes) => 500 - woundOf("spell", { heroes });

const bossBar = ({ boss }) => [boss.fighter.getHealth(), boss.fighter.getMaxHealth()];
const join = (seat) => ({ type: "join", seat, name: "Late" });

function win(raid) {
  raid.boss.fighter.die();
  raid.tick();
}

describe("scaling", () => {
  test("the Yeti's health follows the party, and keeps its percentage", () => {
    const raid = startScriptedFight([NEAR]);
    raid.boss.fighter.setHealth(ONE_HERO / 2);
    raid.command(join(1), join(2));
    expect(bossBar(raid)).toEqual([enemyHealthFor(3) / 2, enemyHealthFor(3)]);
    raid.command({ type: "leave", seat: 0 }, { type: "leave", seat: 1 });
    expect(bossBar(raid)).toEqual([ONE_HERO / 2, ONE_HERO]);
  });

  test.each([
    ["normal", 5],
    ["hard", 10],
    ["nightmare", 20],
  ])("on %s everyone is level %i, and a spell hurts by the encounter's scale", (difficulty, level) => {
    const raid = createTestRaid([FAR]);
    raid.command({ type: "difficulty", difficulty }, { type: "start" });
    raid.cast("spell");
    raid.until(() => raid.health() < 100 * level);
    expect([raid.hero().fighter.getLvl(), raid.boss.fighter.getLvl()]).toEqual([level, level]);
    expect(100 * level - raid.health()).toBe(woundOf("spell", { difficulty }));
  });

  test("difficulty and bots cannot change once the Yeti is awake", () => {
    const raid = startTestFight([NEAR]);
    raid.command({ type: "difficulty", difficulty: "hard" }, { type: "addBot" });
    expect([raid.state.difficulty, raid.state.heroes.length]).toEqual(["normal", 1]);
  });
});

describe("no tricks", () => {
  test("leaving and rejoining restores the hero as it was", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.tick(secondsToTicks(1), ATTACK);
    raid.hero().fighter.setHealth(7);
    const { damage } = raid.hero();
    raid.command({ type: "leave", seat: 0 });
    expect(snapshotOfRaid(raid.state).heroes.map(({ seat }) => seat)).toEqual([1]);
    raid.command(join(0));
    expect(snapshotOfRaid(raid.state).heroes[0]).toMatchObject({ ...NEAR, health: 7, damage });
  });

  test("a silent hero fades out, is neither hurt nor counted, and comes back", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.tick(AWAY_TICKS + 1, NO_INPUT);
    raid.cast("spell");
    raid.tick(secondsToTicks(3), NO_INPUT);
    expect([raid.health(), bossBar(raid)[1]]).toEqual([500, ONE_HERO]);
    raid.tick(2);
    expect(bossBar(raid)[1]).toBe(enemyHealthFor(2));
  });

  test("a raid with everyone away is not lost", () => {
    const raid = startTestFight([NEAR]);
    raid.tick(secondsToTicks(50), NO_INPUT);
    expect([raid.state.stage, raid.health()]).toEqual(["fighting", 500]);
  });

  test("an idle hero stops counting, and keeps a share only if it had earned one", () => {
    const raid = startScriptedFight([NEAR, NEAR, NEAR]);
    raid.tick(secondsToTicks(1), ATTACK, ATTACK);
    raid.tick(IDLE_TICKS + 1, ATTACK);
    expect(bossBar(raid)[1]).toBe(ONE_HERO);
    win(raid);
    expect(raid.state.heroes.map(({ gold }) => gold)).toEqual([100, 100, 0]);
  });

  test.each([
    ["nothing changes", [], [], true],
    ["somebody joins before the fight", [join(2)], [], true],
    ["a bot is there", [{ type: "addBot" }], [], false],
    ["somebody drops in", [], [join(2)], false],
    ["somebody leaves", [], [{ type: "leave", seat: 1 }], false],
    ["somebody reconnects", [], [join(1)], true],
  ])("whether the party counts as unchanged when %s", (_what, before, during, unchanged) => {
    const raid = createTestRaid([FAR, FAR]);
    raid.command(...before, { type: "start" }, ...during);
    expect(raid.state.unchangedParty).toBe(unchanged);
  });

  test("a hero who drops in is not hurt by a blast already under way", () => {
    const raid = startScriptedFight([{ x: 0, y: 8500 }]);
    const { blastTick } = raid.cast("spell");
    raid.until(() => raid.state.tick === blastTick - 2);
    raid.command(join(1));
    raid.tick(20);
    expect([raid.health(0), raid.health(1)]).toEqual([afterSpell(1), 500]);
  });
});

describe("falling", () => {
  test("an ally who stands by the body for 3 s revives it", () => {
    const raid = startScriptedFight([NEAR, BESIDE]);
    raid.fell(0);
    raid.tick(secondsToTicks(3) - 1);
    expect(raid.health()).toBe(0);
    raid.tick();
    expect([raid.health(), raid.hero(1).revives]).toEqual([200, 1]);
    raid.tick(1, runIntent(RIGHT));
    expect(raid.hero().x).toBeGreaterThan(0);
  });

  test("each revive of the same hero gives less", () => {
    const raid = startScriptedFight([NEAR, BESIDE]);
    const healths = [1, 2, 3].map(() => {
      raid.fell(0);
      raid.until(() => raid.health() > 0);
      return raid.health();
    });
    expect(healths).toEqual([200, 100, 67]);
  });

  test("nobody is revived from afar", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.fell(0);
    raid.tick(secondsToTicks(10));
    expect(raid.health()).toBe(0);
  });

  test("a blow on the helper starts the revive again", () => {
    const raid = startScriptedFight([BESIDE, NEAR]);
    raid.fell(1);
    raid.cast("spell");
    raid.until(() => raid.health(0) < 500);
    raid.tick(DIFFICULTIES.normal.reviveTicks - 2);
    expect(raid.health(1)).toBe(0);
  });

  test("the raid is lost when all are down", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.fell(0);
    raid.tick();
    expect(raid.state.stage).toBe("fighting");
    raid.fell(1);
    raid.tick();
    expect([raid.state.stage, raid.boss.action.kind]).toEqual(["lost", "gloat"]);
  });

  test("a raid that everyone idles through still ends", () => {
    const raid = startTestFight([NEAR, FAR]);
    raid.until(() => raid.state.stage !== "fighting");
    expect(raid.state.stage).toBe("lost");
  });
});

describe("victory", () => {
  test("every participant has a share, fallen or disconnected too, and opening twice adds nothing", () => {
    const raid = startScriptedFight([NEAR, FAR, FAR]);
    raid.tick(secondsToTicks(3), ATTACK, ATTACK, ATTACK);
    raid.fell(1);
    raid.tick(AWAY_TICKS, ATTACK, undefined, NO_INPUT);
    win(raid);
    raid.command({ type: "openChest", seat: 0 }, { type: "openChest", seat: 0 }, join(3));
    expect(raid.state.heroes.map(({ gold, openedChest }) => [gold, openedChest])).toEqual([
      [100, true],
      [100, false],
      [100, false],
      [0, false],
    ]);
  });

  test("there is no chest before the Yeti falls, and no blow after", () => {
    const raid = startScriptedFight([NEAR]);
    raid.command({ type: "openChest", seat: 0 });
    raid.cast("spell");
    win(raid);
    raid.tick(secondsToTicks(5));
    expect([raid.hero().openedChest, raid.health()]).toEqual([false, 500]);
  });

  test("the rematch comes when everyone asks, or 15 s after the first does", () => {
    const [agreed, waited] = [startScriptedFight([NEAR, FAR]), startScriptedFight([NEAR, FAR])];
    for (const raid of [agreed, waited]) {
      win(raid);
      raid.command({ type: "again", seat: 0 });
    }
    expect(isRematchDue(agreed.state)).toBe(false);
    agreed.command({ type: "again", seat: 1 });
    waited.tick(REMATCH_COUNTDOWN_TICKS);
    expect([isRematchDue(agreed.state), isRematchDue(waited.state)]).toEqual([true, true]);
  });

  test("a rematch keeps the party, its bots and the difficulty, and nothing else", () => {
    const raid = createTestRaid([NEAR, FAR]);
    raid.command({ type: "addBot" }, { type: "difficulty", difficulty: "hard" }, { type: "start" });
    raid.tick(secondsToTicks(2), ATTACK);
    raid.command({ type: "leave", seat: 1 });
    const { setup, party } = createRematch(raid.state, 2);
    const next = createRaid(setup);
    stepRaid(next, party);
    expect(snapshotOfRaid(next)).toMatchObject({ round: 1, stage: "sleeping", difficulty: "hard" });
    expect(next.heroes.map(({ seat, damage }) => [seat, damage])).toEqual([
      [0, 0],
      [-1, 0],
    ]);
  });
});

describe("ally bots", () => {
  const fullOfBots = () => {
    const raid = createTestRaid([FAR]);
    raid.command(...Array(10).fill({ type: "addBot" }));
    return raid;
  };

  test("they fill the party to eight, each in a colour of its own, and give way to people", () => {
    const raid = fullOfBots();
    raid.command(join(1));
    const party = raidParty(raid.state);
    expect(party.filter(isBot)).toHaveLength(6);
    expect(party.map(({ colour }) => colour).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test("they let the Yeti sleep, then fight, revive, and take no gold", () => {
    const raid = fullOfBots();
    raid.tick(secondsToTicks(5));
    expect(raid.state.stage).toBe("sleeping");
    raid.command({ type: "start" });
    raid.fell(0);
    raid.until(() => raid.health() > 0);
    raid.until(() => raid.state.stage === "won");
    expect(raid.state.heroes.filter(isBot).map(({ gold }) => gold)).toEqual(Array(7).fill(0));
  });
});

describe("a hero who is away", () => {
  test("for a reload, as the last one standing, does not lose the raid; for longer, does", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.fell(1);
    raid.tick(LONG_AWAY_TICKS - 5, NO_INPUT);
    expect([raid.state.stage, raid.state.unchangedParty]).toEqual(["fighting", true]);
    raid.tick(5, NO_INPUT);
    expect(raid.state.stage).toBe("lost");
  });

  test("is waited for at the ready circle, but only briefly", () => {
    const raid = createTestRaid([FAR, { x: ARENA.readyCircle.x, y: ARENA.readyCircle.y }], {
      waitsForParty: true,
    });
    raid.tick(LONG_AWAY_TICKS, NO_INPUT);
    expect(raid.state.stage).toBe("sleeping");
    raid.tick(ARENA.readyCircle.ticks, NO_INPUT);
    expect(raid.state.stage).toBe("fighting");
  });

  test("gets the full 15 s before a rematch", () => {
    const raid = startScriptedFight([NEAR, FAR]);
    win(raid);
    raid.command({ type: "again", seat: 1 });
    raid.tick(REMATCH_COUNTDOWN_TICKS - 1, NO_INPUT);
    expect(isRematchDue(raid.state)).toBe(false);
  });

  test("for the whole fight, after a token step, earns nothing", () => {
    const raid = startScriptedFight([FAR, NEAR]);
    raid.tick(5, runIntent(RIGHT));
    raid.tick(secondsToTicks(10), NO_INPUT, ATTACK);
    win(raid);
    expect([raid.hero(0).gold, raid.hero(1).gold]).toEqual([0, 100]);
  });

  test.each([
    [10, 500],
    [40, afterSpell(2)],
  ])("and comes back %i ticks before a blast is left with %i health", (notice, health) => {
    const raid = startScriptedFight([NEAR, FAR]);
    raid.tick(AWAY_TICKS, NO_INPUT);
    const { blastTick } = raid.cast("spell");
    raid.until(() => raid.state.tick === blastTick - notice, NO_INPUT);
    raid.tick(secondsToTicks(2));
    expect(raid.health()).toBe(health);
  });
});

test("leaving just before a blast and rejoining just after is no dodge", () => {
  const raid = startScriptedFight([NEAR, FAR]);
  const { blastTick } = raid.cast("spell");
  raid.until(() => raid.state.tick === blastTick - 3);
  raid.command({ type: "leave", seat: 0 });
  raid.tick(15);
  raid.command(join(0));
  expect(raid.health()).toBe(afterSpell(1));
});

test("a hero who fell while idle stops being idle by pressing anything", () => {
  const raid = startScriptedFight([NEAR, FAR]);
  raid.tick(secondsToTicks(1), ATTACK);
  raid.tick(IDLE_TICKS + 1, undefined, ATTACK);
  raid.fell(0);
  expect(bossBar(raid)[1]).toBe(ONE_HERO);
  raid.tick(2, ATTACK);
  expect(bossBar(raid)[1]).toBe(enemyHealthFor(2));
});
