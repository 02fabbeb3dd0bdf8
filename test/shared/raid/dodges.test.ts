import { expect, test } from "vitest";
import { secondsToTicks, metres } from "../../../shared/math/units.ts";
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
  MECHANICS,
  woundOf,
  startTestFight,
} from "../../support/raid.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { stepRaid } from "../../../shared/raid/step.ts";

const SPOT = { x: 0, y: 8000 };
const [SPELL, SWIPE, RING] = ["spell", "swipe", "ring"].map((kind) => metres(MECHANICS[kind].shape.radius));
const HALF_LANE = metres(MECHANICS.charge.shape.width / 2);
const AFTER_SPELL = 500 - woundOf("spell");

function healthAfter(kind, target, standsAt) {
  const raid = startScriptedFight([target]);
  raid.cast(kind);
  Object.assign(raid.hero(), standsAt);
  raid.until(() => raid.state.hazards.length === 0);
  return raid.health();
}

test.each([
  ["spell", "just inside", { x: SPELL, y: 8000 }, true],
  ["spell", "just outside", { x: SPELL + 1, y: 8000 }, false],
  ["swipe", "at the tip", { x: 0, y: SWIPE }, true],
  ["swipe", "past the tip", { x: 0, y: SWIPE + 1 }, false],
  ["swipe", "beside it", { x: 3000, y: 1000 }, false],
  ["swipe", "behind it", { x: 0, y: -3000 }, false],
  ["charge", "at the lane's side", { x: HALF_LANE - 1, y: 6000 }, true],
  ["charge", "past the lane's side", { x: HALF_LANE + 1, y: 6000 }, false],
  ["charge", "behind it", { x: 0, y: -2500 }, false],
  ["ring", "behind it", { x: 0, y: 1000 - RING }, true],
  ["ring", "beyond its reach", { x: 0, y: -RING - 100 }, false],
])("%s, %s", (kind, _where, standsAt, isHit) => {
  expect(healthAfter(kind, SPOT, standsAt)).toBe(isHit ? 500 - woundOf(kind) : 500);
});

test("a hero who left the circle in time on their own screen is unhurt, though the server hears of it late", () => {
  const healthWith = (clockLag) => {
    const raid = startScriptedFight([SPOT]);
    const { blastTick } = raid.cast("spell");
    // The step that crosses the edge reaches the server 5 ticks after the blast.
    const steps = Math.floor(SPELL / 150) + 1;
    raid.until(() => raid.state.tick === blastTick + 5 - steps, { ...NEUTRAL_INPUT, clockLag });
    raid.tick(40, { ...runIntent(RIGHT), clockLag });
    return [raid.health(), raid.hero().dodges];
  };
  expect(healthWith(6)).toEqual([500, 1]);
  expect(healthWith(0)).toEqual([AFTER_SPELL, 0]);
});

test("a verdict waits 700 ms for a silent hero, and the next does not wait again", () => {
  const raid = startScriptedFight([SPOT]);
  const { blastTick } = raid.cast("spell");
  raid.until(() => raid.state.tick === blastTick - 1);
  raid.until(() => raid.health() < 500, NO_INPUT);
  expect([raid.state.tick - blastTick, MAX_CLOCK_LAG]).toEqual(Array(2).fill(secondsToTicks(0.7)));
  raid.tick(1, NO_INPUT);
  expect(raid.hero().seenTick).toBe(raid.state.tick);
});

test.each([0, 1, 2, 3, 4, 5])(
  "a run is judged alike on time and in a stall from %i ticks before it",
  (early) => {
    const steps = Math.floor(SPELL / 150) + 1;
    function healthAfter(lead, stalls) {
      const raid = startScriptedFight([SPOT]);
      const { blastTick } = raid.cast("spell");
      const setsOff = blastTick - steps + lead;
      const [stallsFrom, waiting] = [blastTick - 8 - early, []];
      while (raid.state.tick < blastTick + 40) {
        const tick = raid.state.tick + 1;
        waiting.push({ ...(tick > setsOff ? runIntent(RIGHT) : NEUTRAL_INPUT), tick });
        const isHeld = stalls && tick >= stallsFrom && tick < stallsFrom + 16;
        const sent = waiting.splice(0, isHeld ? 0 : 2);
        stepRaid(
          raid.state,
          sent.map((input) => ({
            ...input,
            type: "input",
            seat: 0,
            clockLag: tick - input.tick,
            renderLag: 0,
          })),
        );
      }
      return raid.health();
    }
    const leads = [-2, -1, 0, 1, 2];
    const onTime = leads.map((lead) => healthAfter(lead, false));
    expect([new Set(onTime).size, leads.map((lead) => healthAfter(lead, true))]).toEqual([2, onTime]);
  },
);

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
  expect(raid.health()).toBe(AFTER_SPELL);
});

test("a marked circle's damage falls whole on one hero, and is split among several, who fill the gauge", () => {
  const mark = { ...MECHANICS.mark, with: undefined, onFail: undefined };
  const encounter = { ...DEFAULT_ENCOUNTER, mechanics: { mark } };
  const after = (places) => {
    const raid = startScriptedFight(
      places.map((place) => ({ ...place, heroClass: "thief" })),
      { encounter },
    );
    raid.cast("mark");
    raid.until(() => raid.state.hazards.length === 0);
    return [raid.hero(0).taken, raid.hero(1).taken, raid.state.gauge];
  };
  const half = woundOf("mark", { heroes: 2, percent: 55 });
  expect(after([SPOT, { x: 9000, y: 0 }])).toEqual([woundOf("mark", { heroes: 2 }), 0, 0]);
  expect(after([SPOT, SPOT])).toEqual([half, half, MECHANICS.mark.gauge]);
});

test("a full gauge staggers the Yeti, which then takes half as much again", () => {
  const raid = startTestFight([{ x: 0, y: 3000 }]);
  raid.state.gauge = 100;
  raid.until(() => raid.boss.action.kind === "stagger");
  raid.until(() => raid.hero().damage > 0, ATTACK);
  expect(raid.hero().damage).toBe(83);
});

test("circles that burst together wound once", () => {
  const raid = startScriptedFight([SPOT, SPOT, SPOT, SPOT]);
  raid.cast("shards");
  raid.tick(secondsToTicks(MECHANICS.shards.warning));
  expect(raid.health()).toBe(500 - woundOf("shards", { heroes: 4 }));
});
