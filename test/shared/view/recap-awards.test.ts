import { expect, test } from "vitest";
import { Random } from "../../../shared/math/random.ts";
import { awardsOf } from "../../../shared/view/recap-awards.ts";

const END_TICK = 900;
const FIGURES = ["damage", "taken", "healing", "dodges", "perfects", "played", "revives"];

/** Small figures, so that ties and zeros are common. */
function randomRecap(random) {
  const largest = random.pick([0, 1, 2, 500]);
  const heroes = Array.from({ length: random.between(1, 16) }, (_, seat) => ({
    seat: seat - 2,
    ...Object.fromEntries(
      FIGURES.map((figure) => [figure, random.chance(30) ? 0 : random.between(0, largest)]),
    ),
    falls: [100, 500, END_TICK].filter(() => random.chance(45)).map((tick) => ({ tick, cause: "blow" })),
  }));
  return { heroes, bossPercent: random.pick([0, 40]), endTick: END_TICK, fightTicks: 800, costs: [] };
}

const most = (figure) => (hero, others) =>
  others.length > 0 && hero[figure] > Math.max(...others.map((other) => other[figure]));
const some = (figure) => (hero) => hero[figure] > 0;
const fellAtTheEnd = ({ falls }) => falls.some(({ tick }) => tick === END_TICK);

/** What each award's words say. */
const CLAIMS = {
  mostDamage: most("damage"),
  mostRevives: most("revives"),
  mostPerfects: most("perfects"),
  mostHealing: most("healing"),
  mostPlayed: most("played"),
  mostDodges: most("dodges"),
  mostTaken: most("taken"),
  unhurt: (hero) => hero.taken === 0 && hero.damage > 0,
  neverFell: (hero) => hero.falls.length === 0 && hero.damage > 0,
  lastStanding: (hero, others, { bossPercent }) =>
    bossPercent > 0 &&
    fellAtTheEnd(hero) &&
    others.length > 0 &&
    others.every((other) => other.falls.length > 0 && !fellAtTheEnd(other)),
  gotUp: (hero) => hero.falls.length >= 2,
  ...Object.fromEntries(FIGURES.map((figure) => [figure, some(figure)])),
};

test("everyone gets an award that is true, and shares it only when no other is left for them", () => {
  const random = new Random(16);
  const seen = new Set();
  for (let run = 0; run < 1000; run++) {
    const recap = randomRecap(random);
    const awards = awardsOf(recap);
    const given = [...awards.values()].map(({ kind }) => kind);
    for (const hero of recap.heroes) {
      const { kind, figure, amount } = awards.get(hero.seat);
      const others = recap.heroes.filter((other) => other !== hero);
      const earned = Object.keys(CLAIMS).filter((each) => CLAIMS[each](hero, others, recap));
      expect(earned.length > 0 ? earned : ["present"]).toContain(kind);
      if (FIGURES.includes(kind)) expect([figure, amount]).toEqual([kind, hero[kind]]);
      if (given.indexOf(kind) !== given.lastIndexOf(kind))
        expect(earned.filter((each) => !given.includes(each))).toEqual([]);
      seen.add(kind);
    }
  }
  expect([...seen].sort()).toEqual([...Object.keys(CLAIMS), "present"].sort());
});
