import { expect, test } from "vitest";
import { YETI_ATTACKS } from "../../../shared/content/yeti.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { MAX_CLOCK_LAG } from "../../../shared/raid/commands.ts";
import { NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { blastArrivalTick } from "../../../shared/raid/telegraph.ts";
import {
  ATTACK,
  dashIntent,
  DOWN,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  UP,
} from "../../support/raid.ts";

const SPOT = { x: 0, y: 8000 };

function healthAfter(kind, target, standsAt) {
  const raid = startScriptedFight([target]);
  raid.cast(kind);
  Object.assign(raid.hero(), standsAt);
  raid.until(() => raid.state.hazards.length === 0);
  return raid.health();
}

test.each([
  ["spell", "just inside", { x: 3000, y: 8000 }, 360],
  ["spell", "just outside", { x: 3001, y: 8000 }, 500],
  ["swipe", "at the tip", { x: 0, y: 5000 }, 425],
  ["swipe", "past the tip", { x: 0, y: 5001 }, 500],
  ["swipe", "beside it", { x: 3000, y: 2000 }, 500],
  ["swipe", "behind it", { x: 0, y: -3000 }, 500],
  ["charge", "at the lane's side", { x: 1799, y: 6000 }, 375],
  ["charge", "past the lane's side", { x: 1801, y: 6000 }, 500],
  ["charge", "behind it", { x: 0, y: -2500 }, 500],
  ["ring", "behind it", { x: 0, y: -12_000 }, 390],
  ["ring", "beyond its reach", { x: 0, y: -13_100 }, 500],
])("%s, %s", (kind, _where, standsAt, health) => {
  expect(healthAfter(kind, SPOT, standsAt)).toBe(health);
});

test("a hero who left the circle in time on their own screen is unhurt, though the server hears of it late", () => {
  const healthWith = (clockLag) => {
    const raid = startScriptedFight([SPOT]);
    const { blastTick } = raid.cast("spell");
    // Crossing the edge takes 21 steps. The last of them reaches the server 5 ticks after the blast.
    raid.until(() => raid.state.tick === blastTick - 16, { ...NEUTRAL_INPUT, clockLag });
    raid.tick(40, { ...runIntent(RIGHT), clockLag });
    return [raid.health(), raid.hero().dodges];
  };
  expect(healthWith(6)).toEqual([500, 1]);
  expect(healthWith(0)).toEqual([360, 0]);
});

test("a verdict waits under 250 ms for a silent hero", () => {
  const raid = startScriptedFight([SPOT]);
  const { blastTick } = raid.cast("spell");
  raid.until(() => raid.state.tick === blastTick - 1);
  raid.until(() => raid.health() < 500, NO_INPUT);
  expect(raid.state.tick - blastTick).toBe(MAX_CLOCK_LAG);
  expect(MAX_CLOCK_LAG).toBeLessThanOrEqual(0.25 * secondsToTicks(1));
});

test("a dash carries a hero through the ring", () => {
  const raid = startScriptedFight([SPOT]);
  const ring = raid.cast("ring");
  raid.until(() => raid.state.tick >= blastArrivalTick(ring, SPOT) - 6);
  raid.tick(1, dashIntent(UP));
  raid.until(() => raid.state.hazards.length === 0);
  expect([raid.health(), raid.hero().dodges]).toEqual([500, 1]);
});

test("a dash that touches the ring and then outruns it is not caught up", () => {
  const raid = startScriptedFight([{ x: 0, y: -1300 }]);
  const ring = raid.cast("ring");
  raid.until(() => raid.state.tick === ring.blastTick - 3);
  raid.tick(1, dashIntent(DOWN));
  raid.until(() => raid.state.hazards.length === 0);
  expect(raid.health()).toBe(500);
});

test("withholding inputs does not stretch a dash's safety", () => {
  const raid = startScriptedFight([SPOT]);
  const { blastTick } = raid.cast("spell");
  raid.until(() => raid.state.tick === blastTick - 25);
  raid.tick(1, dashIntent(RIGHT));
  for (let input = 0; input < 4; input++) {
    raid.tick(6, NO_INPUT);
    raid.tick(1);
  }
  expect(raid.health()).toBe(360);
});

test("a marked circle's damage falls whole on one hero, and is split among several", () => {
  const alone = startScriptedFight([SPOT, { x: 9000, y: 0 }]);
  alone.cast("mark");
  alone.tick(secondsToTicks(4));
  expect([alone.health(0), alone.health(1), alone.boss.action.kind]).toEqual([200, 500, "mark"]);

  const together = startScriptedFight([SPOT, SPOT]);
  together.cast("mark");
  together.tick(secondsToTicks(4));
  expect([together.health(0), together.health(1), together.boss.action.kind]).toEqual([350, 350, "stagger"]);
});

test("a staggered Yeti takes half as much again", () => {
  const near = { x: 0, y: 3000 };
  const raid = startScriptedFight([near, near]);
  raid.cast("mark");
  raid.until(() => raid.boss.action.kind === "stagger");
  raid.until(() => raid.hero().damage > 0, ATTACK);
  expect(raid.hero().damage).toBe(83);
});

test("circles that burst together wound once", () => {
  const raid = startScriptedFight([SPOT, SPOT, SPOT, SPOT]);
  raid.cast("shards");
  raid.tick(YETI_ATTACKS.shards.windupTicks);
  expect(raid.health()).toBe(440);
});
