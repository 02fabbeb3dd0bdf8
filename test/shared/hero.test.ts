import { expect, test } from "vitest";
import { ARENA } from "../../shared/content/arena.ts";
import { KITS } from "../../shared/content/classes.ts";
import { YETI } from "../../shared/content/yeti.ts";
import { distance, ORIGIN } from "../../shared/math/geometry.ts";
import { seconds } from "../../shared/math/units.ts";
import { ATTACK, dash, DOWN, drillWith, RIGHT, run, SILENT, UP } from "../support/raid.ts";

const OPEN_GROUND = { x: 0, y: 8000 };
const IN_REACH = { x: 0, y: 3000 };

test("a hero runs as fast in every direction, a fifth slower for the snow", () => {
  for (let heading = 0; heading < 256; heading += 7) {
    const raid = drillWith([OPEN_GROUND]);
    raid.tick(seconds(1), run(heading));
    expect(distance(raid.hero(), OPEN_GROUND) / (5600 * 0.8)).toBeCloseTo(1, 1);
  }
});

test("a third of the throttle gives a third of the speed", () => {
  const raid = drillWith([OPEN_GROUND]);
  raid.tick(seconds(1), { ...run(RIGHT), throttle: 5 });
  expect(raid.hero().x).toBe(1500);
});

test("a hero with no input stands still", () => {
  const raid = drillWith([OPEN_GROUND]);
  raid.tick(1, run(RIGHT));
  raid.tick(10, SILENT);
  expect(raid.hero().x).toBe(150);
});

test("a second input in one tick is ignored", () => {
  const raid = drillWith([OPEN_GROUND]);
  const input = { type: "input", seat: 0, clockLag: 0, renderLag: 0, ...run(RIGHT) };
  raid.command(input, input, input);
  expect(raid.hero().x).toBe(150);
});

test("the plateau's edge stops a run and a dash", () => {
  const raid = drillWith([OPEN_GROUND]);
  raid.tick(seconds(5), dash(DOWN));
  expect(distance(raid.hero(), ORIGIN)).toBe(ARENA.radius);
});

test("the Yeti's body blocks a run, but not a dash", () => {
  const raid = drillWith([IN_REACH]);
  raid.tick(seconds(2), run(UP));
  expect(raid.hero().y).toBe(YETI.bodyRadius);
  raid.tick(KITS.warrior.dash.ticks, dash(UP));
  expect(raid.hero().y).toBeLessThan(0);
});

test("a held attack chains three hits, the last the hardest, and starts over", () => {
  const raid = drillWith([IN_REACH]);
  const hits = [];
  while (hits.length < 4) {
    const before = raid.hero().damage;
    raid.until(() => raid.hero().damage > before, ATTACK);
    hits.push(raid.hero().damage - before);
  }
  expect(hits).toEqual([55, 61, 105, 55]);
  expect(raid.yeti.fighter.getMaxHealth() - raid.yeti.fighter.getHealth()).toBe(276);
});

test("one press is one swing", () => {
  const raid = drillWith([IN_REACH]);
  raid.tick(1, ATTACK);
  raid.tick(seconds(2));
  expect(raid.hero()).toMatchObject({ damage: 55, combo: 0 });
});

test("a swing out of reach hits nothing", () => {
  const raid = drillWith([{ x: 0, y: 4300 }]);
  raid.tick(seconds(2), ATTACK);
  expect(raid.hero().damage).toBe(0);
});

test("a swing is judged against the Yeti as the player saw it", () => {
  const damageWith = (renderLag) => {
    const raid = drillWith([IN_REACH]);
    raid.tick(20);
    raid.yeti.y = -5000;
    raid.tick(6, { ...ATTACK, renderLag });
    return raid.hero().damage;
  };
  expect([damageWith(0), damageWith(12)]).toEqual([0, 55]);
});

test("a dash cuts a swing short, then has to recharge", () => {
  const raid = drillWith([IN_REACH]);
  raid.tick(2, ATTACK);
  raid.tick(KITS.warrior.dash.ticks, dash(RIGHT));
  expect(raid.hero()).toMatchObject({ damage: 0, x: 3731 });
  raid.tick(KITS.warrior.dash.cooldownTicks - KITS.warrior.dash.ticks, { ...dash(RIGHT), throttle: 0 });
  expect(raid.hero().x).toBe(3731);
  raid.tick(1, dash(RIGHT));
  expect(raid.hero().x).toBe(3731 + KITS.warrior.dash.speed);
});

test("a fallen hero neither moves nor strikes", () => {
  const raid = drillWith([IN_REACH, OPEN_GROUND]);
  raid.fell(0);
  raid.tick(seconds(1), { ...run(RIGHT), buttons: 3 });
  expect(raid.hero()).toMatchObject({ ...IN_REACH, damage: 0 });
});
