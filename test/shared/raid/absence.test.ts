import { describe, expect, test } from "vitest";
import { ARENA, MAX_HEROES } from "../../../shared/content/arena.ts";
import { BOT_NAMES, generateName } from "../../../shared/content/name-generator.ts";
import { Random } from "../../../shared/math/random.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { IDLE_BEFORE_FIGHT_TICKS, IDLE_TICKS, LONG_AWAY_TICKS } from "../../../shared/raid/absence.ts";
import { readyCount } from "../../../shared/raid/ready-circle.ts";
import { createRematch, isRematchDue } from "../../../shared/raid/stages.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import {
  ATTACK,
  createTestRaid,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  enemyHealthFor,
} from "../../support/raid.ts";
import { NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";

const NEAR = { x: 0, y: 3000 };
const FAR = { x: 9000, y: 0 };
const CIRCLE = { x: ARENA.readyCircle.x, y: ARENA.readyCircle.y };
/** So that no drill is cut short by the cold, or by the Yeti's death. */
const MILD = { tuning: { bossHealth: 1000, bossStrength: 100, weather: "cloudy" } };

const shown = ({ state }) => snapshotToFrame(snapshotOfRaid(state));
const counted = ({ boss }) =>
  [1, 2, 3].find((heroes) => boss.fighter.getMaxHealth() === 10 * enemyHealthFor(heroes));
const join = (seat) => ({ type: "join", seat, name: `Hero ${seat}` });
const leave = (seat) => ({ type: "leave", seat });

function win(raid) {
  raid.boss.fighter.die();
  raid.command();
}

describe("a fallen hero", () => {
  test.each([
    ["never acted", 0, 0, 1],
    ["had stopped playing", secondsToTicks(1), secondsToTicks(10), 1],
    ["fell fighting", secondsToTicks(1), secondsToTicks(2), 2],
  ])("who %s, after %i and %i ticks, leaves a Yeti for %i at 120 s", (_what, fought, stood, heroes) => {
    const raid = startScriptedFight([FAR, NEAR], MILD);
    raid.tick(fought, ATTACK, ATTACK);
    raid.tick(stood, ATTACK);
    raid.fell(1);
    raid.tick(secondsToTicks(120), ATTACK);
    expect([raid.state.stage, counted(raid)]).toEqual(["fighting", heroes]);
  });
});

test("a hero is warned for the ten seconds before it is idle, and any input ends the warning", () => {
  const raid = startScriptedFight([NEAR], MILD);
  raid.tick(1, ATTACK);
  const warnings = Array.from(
    { length: 30 },
    () => (raid.tick(secondsToTicks(1)), shown(raid).heroes[0].idleIn),
  );
  expect(warnings).toEqual([...Array(19).fill(0), 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  expect(shown(raid).heroes[0].idle).toBe(true);
  raid.tick(1, ATTACK);
  expect(shown(raid).heroes[0]).toMatchObject({ idle: false, idleIn: 0 });
});

describe("the ready circle", () => {
  const gathering = (places) => createTestRaid(places, { waitsForParty: true, ...MILD });

  test("waits a minute for one who stands still outside it, who is warned", () => {
    const raid = gathering([FAR, CIRCLE]);
    raid.tick(IDLE_BEFORE_FIGHT_TICKS - secondsToTicks(5));
    expect([shown(raid).heroes[0].idleIn, readyCount(shown(raid).heroes)]).toEqual([
      5,
      { ready: 1, awaited: 2 },
    ]);
    raid.tick(secondsToTicks(5));
    expect([raid.state.stage, readyCount(shown(raid).heroes)]).toEqual([
      "sleeping",
      { ready: 1, awaited: 1 },
    ]);
    raid.tick(ARENA.readyCircle.ticks);
    expect([raid.state.stage, counted(raid)]).toEqual(["fighting", 1]);
  });

  test.each([
    ["a step", (raid) => raid.tick(1, runIntent(RIGHT))],
    ["a newcomer", (raid) => raid.command(join(2))],
    ["a new bot", (raid) => raid.command({ type: "addBot" })],
  ])("waits afresh after %s", (_what, happen) => {
    const raid = gathering([FAR, CIRCLE]);
    raid.tick(IDLE_BEFORE_FIGHT_TICKS - 2);
    happen(raid);
    raid.tick(IDLE_BEFORE_FIGHT_TICKS - 2);
    expect([raid.state.stage, shown(raid).heroes[0].idle]).toEqual(["sleeping", false]);
  });

  test("starts no countdown while it is empty, and starts nothing for one who is absent in it", () => {
    const [empty, deserted] = [gathering([FAR, FAR]), gathering([CIRCLE, FAR])];
    empty.tick(2 * IDLE_BEFORE_FIGHT_TICKS);
    deserted.tick(2 * IDLE_BEFORE_FIGHT_TICKS, NO_INPUT);
    for (const raid of [empty, deserted])
      expect([raid.state.stage, shown(raid).heroes[1].idle]).toEqual(["sleeping", false]);
  });

  test("leaves an absent hero out of the record's party, until it comes back", () => {
    const raid = gathering([FAR, CIRCLE]);
    raid.until(() => raid.state.stage === "fighting", NO_INPUT);
    raid.boss.action.endTick = Infinity;
    raid.tick(secondsToTicks(30), NO_INPUT, ATTACK);
    expect([raid.hero().inFight, shown(raid).noRecord]).toEqual([false, undefined]);
    raid.tick();
    expect(shown(raid)).toMatchObject({ noRecord: "joined", noRecordSeat: 0 });
  });
});

test("a rematch waits for nobody who is absent or idle, and whoever did not ask for it is absent until their first input", () => {
  const raid = startScriptedFight([NEAR, FAR, FAR], MILD);
  raid.tick(IDLE_TICKS, ATTACK, NO_INPUT);
  win(raid);
  raid.command({ type: "again", seat: 0 });
  expect(isRematchDue(raid.state)).toBe(true);
  const { setup, party } = createRematch(raid.state, 2);
  const state = createRaid(setup);
  stepRaid(state, party);
  expect(shown({ state }).heroes.map(({ absent }) => absent)).toEqual([false, true, true]);
  stepRaid(state, [{ type: "input", seat: 2, ...NEUTRAL_INPUT, clockLag: 0, renderLag: 0 }]);
  expect(shown({ state }).heroes.map(({ absent }) => absent)).toEqual([false, true, false]);
});

test("an idle hero who opens the chest is waited for again", () => {
  const raid = startScriptedFight([NEAR, FAR], MILD);
  raid.tick(IDLE_TICKS, ATTACK);
  win(raid);
  raid.command({ type: "openChest", seat: 1 }, { type: "again", seat: 0 });
  expect(isRematchDue(raid.state)).toBe(false);
});

describe("a record", () => {
  const cut = (raid) => raid.tick(LONG_AWAY_TICKS, ATTACK, NO_INPUT);
  test.each([
    ["machine", 0, (raid) => raid.command({ type: "callWeather", weather: "rain" })],
    ["joined", 2, (raid) => raid.command(join(2))],
    ["left", 1, (raid) => raid.command(leave(1))],
    ["away", 1, cut],
    ["away", 1, (raid) => (cut(raid), raid.command(leave(1), join(2)))],
    ["idle", 1, (raid) => raid.tick(IDLE_TICKS, ATTACK)],
  ])("is lost with the reason %s and the seat %i", (noRecord, noRecordSeat, happen) => {
    const raid = startScriptedFight([NEAR, FAR], MILD);
    happen(raid);
    win(raid);
    expect(shown(raid)).toMatchObject({ stage: "won", unchangedParty: false, noRecord, noRecordSeat });
  });

  test("is lost to bots", () => {
    const raid = createTestRaid([FAR]);
    raid.command({ type: "addBot" }, { type: "start" });
    expect(shown(raid).noRecord).toBe("bots");
  });

  test.each([
    ["a brief cut", 2, (raid) => raid.tick(LONG_AWAY_TICKS - 5, ATTACK, NO_INPUT)],
    ["a lone hero's long cut", 1, (raid) => raid.tick(secondsToTicks(55), NO_INPUT)],
    ["a lone hero's idleness", 1, (raid) => raid.tick(secondsToTicks(55))],
    [
      "a cut of the whole party, who come back one by one",
      2,
      (raid) => (
        raid.tick(secondsToTicks(45), NO_INPUT, NO_INPUT),
        raid.tick(secondsToTicks(5), ATTACK, NO_INPUT)
      ),
    ],
  ])("outlasts %s", (_what, heroes, happen) => {
    const raid = startScriptedFight(Array(heroes).fill(NEAR), MILD);
    happen(raid);
    raid.tick(1, ATTACK, ATTACK);
    win(raid);
    expect(shown(raid)).toMatchObject({ stage: "won", unchangedParty: true, noRecord: undefined });
  });
});

describe("the scoreboard", () => {
  test("keeps those who left during or after the fight, and not those who left before it", () => {
    const raid = createTestRaid([NEAR, NEAR, NEAR, NEAR]);
    raid.command(leave(3), { type: "start" });
    raid.tick(secondsToTicks(1), ATTACK, ATTACK, ATTACK);
    raid.command(leave(1));
    win(raid);
    raid.command(leave(2));
    const { damage } = raid.hero(1);
    expect(damage).toBeGreaterThan(0);
    expect(shown(raid).departed).toMatchObject([{ name: "Hero 1", damage }, { name: "Hero 2" }]);
    raid.command(join(2));
    expect(shown(raid).departed.map(({ seat }) => seat)).toEqual([1]);
  });

  test("keeps only the eight who dealt most, however many passed through", () => {
    const raid = startScriptedFight([FAR]);
    for (let seat = 1; seat <= 20; seat++) {
      raid.command(join(seat));
      raid.hero(seat).damage = seat;
      raid.command(leave(seat));
    }
    win(raid);
    expect(shown(raid).departed.map(({ seat }) => seat)).toEqual([13, 14, 15, 16, 17, 18, 19, 20]);
  });
});

test("there is a name for each bot, which no newcomer is given", () => {
  const random = new Random(1);
  const given = new Set(Array.from({ length: 5000 }, () => generateName(random)));
  expect(new Set(BOT_NAMES.filter((name) => !given.has(name))).size).toBe(MAX_HEROES);
});
