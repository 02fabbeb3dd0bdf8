import { HERO_CLASSES, type HeroClass } from "../content/looks.ts";
import { Random } from "../math/random.ts";
import { THIEF_SKILLS, type BrawlFighter } from "./fighter.ts";

type Range = readonly [least: number, most: number];

/** The table favours warriors, then sorcerers. These make up for it, so that any class may win. */
const RANGES: Record<HeroClass, { lives: Range; strength: Range }> = {
  warrior: { lives: [2, 4], strength: [6, 11] },
  sorcerer: { lives: [3, 6], strength: [9, 16] },
  thief: { lives: [5, 8], strength: [12, 22] },
};

/** Gives each name a class and numbers. Every name has the same odds. */
export function randomFightersFor(names: readonly string[], seed: number): BrawlFighter[] {
  // Not the fights' own generator, or the first draw would also pick the first attacker.
  const random = new Random(~seed);
  return names.map((name) => {
    const heroClass = random.pick(HERO_CLASSES) ?? "warrior";
    const { lives, strength } = RANGES[heroClass];
    const numbers = { lives: random.between(...lives), strength: random.between(...strength) };
    return heroClass === "thief"
      ? { name, class: heroClass, ...numbers, skill: random.pick(THIEF_SKILLS) ?? "A" }
      : { name, class: heroClass, ...numbers };
  });
}
