import fc from "fast-check";
import { expect, test } from "vitest";
import { computeDamage, percentModifier } from "../../../shared/combat/damage.ts";
import { Enemy } from "../../../shared/combat/enemy.ts";
import { Hero } from "../../../shared/combat/hero.ts";
import { Random } from "../../../shared/math/random.ts";

const stats = { name: "Cloud", health: 100, strength: 30, lvl: 1, xp: 0 };
const hero = (changes = {}) => new Hero({ ...stats, race: "dwarf", ...changes });
const enemy = (changes = {}) => new Enemy({ ...stats, ...changes });
const flyer = () => Object.assign(enemy(), { flying: true });

test("a blow deals strength times level, and comes off the target's health", () => {
  const target = enemy();
  expect(hero({ strength: 12, lvl: 3 }).attack(target)).toBe(36);
  expect(target.getHealth()).toBe(64);
});

test.each([
  ["humans", 33, 27],
  ["elf", 27, 33],
  ["dwarf", 30, 30],
])("%s deal %i to the grounded and %i to the flying", (race, grounded, flying) => {
  expect(hero({ race }).attack(enemy())).toBe(grounded);
  expect(hero({ race }).attack(flyer())).toBe(flying);
});

test("a dwarf halves one blow in five", () => {
  const random = new Random(1);
  const blows = Array.from({ length: 10_000 }, () => computeDamage(enemy(), hero(), { random }));
  expect(new Set(blows)).toEqual(new Set([15, 30]));
  expect(blows.filter((damage) => damage === 15).length / blows.length).toBeCloseTo(0.2, 1);
});

test("modifiers multiply and are rounded once, halves up", () => {
  expect(hero({ race: "humans" }).attack(enemy(), { modifiers: [percentModifier(50)] })).toBe(17);
  // 50 × 1.15 is 57.49999999999999 in floating point.
  expect(hero({ strength: 50 }).attack(enemy(), { modifiers: [percentModifier(115)] })).toBe(58);
  expect(
    hero({ strength: 5 }).attack(enemy(), { modifiers: [percentModifier(50), percentModifier(50)] }),
  ).toBe(1);
});

test("a blow that lands deals at least 1", () => {
  expect(hero({ strength: 1 }).attack(enemy(), { modifiers: [percentModifier(1)] })).toBe(1);
});

test("health stays between 0 and its maximum", () => {
  const target = enemy({ health: 10 });
  hero().attack(target);
  expect([target.getHealth(), target.isAlive()]).toEqual([0, false]);
  target.heal(500);
  expect(target.getHealth()).toBe(10);
  target.die();
  expect(target.getHealth()).toBe(0);
});

test("rescaling keeps the share of health, and neither kills nor revives", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 100 }), fc.integer({ min: 1, max: 1e6 }), (health, maximum) => {
      const target = enemy();
      target.setHealth(health);
      target.rescaleHealth(maximum);
      expect(Math.abs(target.getHealth() - (health * maximum) / 100)).toBeLessThan(1);
      expect(target.isAlive()).toBe(health > 0);
    }),
    { seed: 1 },
  );
});

test.each([
  ["setHealth", -1],
  ["setHealth", NaN],
  ["setStrength", 1.5],
  ["setLvl", 0],
  ["setXp", "3"],
  ["setName", " "],
  ["setRace", "toString"],
])("%s refuses %s", (setter, value) => {
  const cloud = hero();
  expect(() => cloud[setter](value)).toThrow(/must be/);
  expect(cloud).toEqual(hero());
});
