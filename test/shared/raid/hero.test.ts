import { expect, test } from "vitest";
import { ARENA } from "../../../shared/content/arena.ts";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import { distance, ORIGIN } from "../../../shared/math/geometry.ts";
import { secondsToTicks, metres } from "../../../shared/math/units.ts";
import {
  ATTACK,
  dashIntent,
  DOWN,
  NO_INPUT,
  RIGHT,
  runIntent,
  startScriptedFight,
  UP,
  YETI,
} from "../../support/raid.ts";

const OPEN_GROUND = { x: 0, y: 8000 };
const IN_REACH = { x: 0, y: 3000 };

test("a hero runs as fast in every direction, a fifth slower for the snow", () => {
  for (let heading = 0; heading < 256; heading += 7) {
    const raid = startScriptedFight([OPEN_GROUND]);
    raid.tick(secondsToTicks(1), runIntent(heading));
    expect(distance(raid.hero(), OPEN_GROUND) / (5600 * 0.8)).toBeCloseTo(1, 1);
  }
});

test("a third of the throttle gives a third of the speed", () => {
  const raid = startScriptedFight([OPEN_GROUND]);
  raid.tick(secondsToTicks(1), { ...runIntent(RIGHT), throttle: 5 });
  expect(raid.hero().x).toBe(1500);
});

test("a hero with no input stands still", () => {
  const raid = startScriptedFight([OPEN_GROUND]);
  raid.tick(1, runIntent(RIGHT));
  raid.tick(10, NO_INPUT);
  expect(raid.hero().x).toBe(150);
});

test("a second input in one tick is ignored", () => {
  const raid = startScriptedFight([OPEN_GROUND]);
  const input = { type: "input", seat: 0, clockLag: 0, renderLag: 0, ...runIntent(RIGHT) };
  raid.command(input, input, input);
  expect(raid.hero().x).toBe(150);
});

test("a hero who is behind makes up the ticks that had no input, two a tick, and no more", () => {
  const raid = startScriptedFight([OPEN_GROUND]);
  raid.tick(1);
  raid.tick(3, NO_INPUT);
  const input = { type: "input", seat: 0, clockLag: 9, renderLag: 0, ...runIntent(RIGHT) };
  const places = [1, 2, 3, 4, 5].map(() => (raid.command(input, input, input), raid.hero().x / 150));
  expect(places).toEqual([2, 4, 6, 7, 8]);
});

test("the plateau's edge stops a run and a dash", () => {
  const raid = startScriptedFight([OPEN_GROUND]);
  raid.tick(secondsToTicks(5), dashIntent(DOWN));
  expect(distance(raid.hero(), ORIGIN)).toBe(ARENA.radius);
});

test("the Yeti's body blocks a run, but not a dash", () => {
  const raid = startScriptedFight([IN_REACH]);
  raid.tick(secondsToTicks(2), runIntent(UP));
  expect(raid.hero().y).toBe(metres(YETI.radius));
  raid.tick(CLASS_KITS.warrior.dash.ticks, dashIntent(UP));
  expect(raid.hero().y).toBeLessThan(0);
});

test("a held attack chains three hits, the last the hardest, and starts over", () => {
  const raid = startScriptedFight([IN_REACH]);
  const hits = [];
  while (hits.length < 4) {
    const before = raid.hero().damage;
    raid.until(() => raid.hero().damage > before, ATTACK);
    hits.push(raid.hero().damage - before);
  }
  expect(hits).toEqual([55, 61, 105, 55]);
  expect(raid.boss.fighter.getMaxHealth() - raid.boss.fighter.getHealth()).toBe(276);
});

test("one press is one swing", () => {
  const raid = startScriptedFight([IN_REACH]);
  raid.tick(1, ATTACK);
  raid.tick(secondsToTicks(2));
  expect(raid.hero()).toMatchObject({ damage: 55, combo: 0 });
});

test("a swing out of reach hits nothing", () => {
  const raid = startScriptedFight([{ x: 0, y: 4300 }]);
  raid.tick(secondsToTicks(2), ATTACK);
  expect(raid.hero().damage).toBe(0);
});

test("a swing is judged against the Yeti as the player saw it", () => {
  const damageWith = (renderLag) => {
    const raid = startScriptedFight([IN_REACH]);
    raid.tick(20);
    raid.boss.y = -5000;
    raid.tick(6, { ...ATTACK, renderLag });
    return raid.hero().damage;
  };
  expect([damageWith(0), damageWith(12)]).toEqual([0, 55]);
});

test("a dash cuts a swing short, then has to recharge", () => {
  const raid = startScriptedFight([IN_REACH]);
  raid.tick(2, ATTACK);
  raid.tick(CLASS_KITS.warrior.dash.ticks, dashIntent(RIGHT));
  expect(raid.hero()).toMatchObject({ damage: 0, x: 3731 });
  raid.tick(CLASS_KITS.warrior.dash.cooldownTicks - CLASS_KITS.warrior.dash.ticks, {
    ...dashIntent(RIGHT),
    throttle: 0,
  });
  expect(raid.hero().x).toBe(3731);
  raid.tick(1, dashIntent(RIGHT));
  expect(raid.hero().x).toBe(3731 + CLASS_KITS.warrior.dash.speed);
});

test("a fallen hero neither moves nor strikes", () => {
  const raid = startScriptedFight([IN_REACH, OPEN_GROUND]);
  raid.fell(0);
  raid.tick(secondsToTicks(1), { ...runIntent(RIGHT), buttons: 3 });
  expect(raid.hero()).toMatchObject({ ...IN_REACH, damage: 0 });
});
