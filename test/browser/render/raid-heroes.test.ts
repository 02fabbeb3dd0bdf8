import { expect, test } from "vitest";
import { HERO_CLASSES, WEAPON_GLOWS } from "../../../shared/content/looks.ts";
import { useSharedStage } from "../support/stage/use-stage.ts";

// Each test draws two frames that differ in one thing, and looks at the pixels that changed.
const evaluate = useSharedStage({ quality: "medium", reducedMotion: true });

const OWN = { x: 0, y: 4500 };
const ALLY = { seat: 1, colour: 1, x: 5000, y: 3500, facing: 64 };

const placeOf = ([x, y]) => `${x} ${y}`;
const meanOf = (pixels, field) => pixels.reduce((sum, pixel) => sum + pixel[field], 0) / pixels.length;
const isRed = ([, , red, green, blue]) => red > green + 60 && red > blue + 40;
const isWhite = ([, , ...colour]) => Math.min(...colour) > 235;

/** The pixels of an ally who has this look. */
const ally = (look) =>
  evaluate(
    ([own, ally]) => {
      const base = stage.stillFight(own);
      return stage.difference(base, { ...base, heroes: [...base.heroes, { ...base.heroes[0], ...ally }] });
    },
    [OWN, { ...ALLY, ...look }],
  );

test("each class has an outline of its own, and wears the party's colour", async () => {
  const outlines = [];
  for (const heroClass of HERO_CLASSES) {
    const pixels = await ally({ heroClass });
    expect(
      pixels.filter(([, , red, green, blue]) => green > red + 50 && green > blue + 15).length,
      heroClass,
    ).toBeGreaterThan(40);
    for (const other of outlines) {
      const shared = pixels.filter((pixel) => other.has(placeOf(pixel))).length;
      expect(shared / (pixels.length + other.size - shared), heroClass).toBeLessThan(0.75);
    }
    outlines.push(new Set(pixels.map(placeOf)));
  }
});

test("an elf stands over a human, who stands over a dwarf", async () => {
  const topOf = async (race) => (await ally({ race }))[0][1];
  const human = await topOf("humans");
  expect(await topOf("elf")).toBeLessThan(human - 3);
  expect(await topOf("dwarf")).toBeGreaterThan(human + 3);
});

test("each glow shows on the weapon in its own colour", async () => {
  for (const [index, [glow, { colour }]] of Object.entries(WEAPON_GLOWS).entries()) {
    const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const pixels = await ally({ glow, colour: 7, heroClass: HERO_CLASSES[index % 3], facing: 20 });
    const alike = pixels.filter(
      ([, , ...seen]) => Math.hypot(...seen.map((value, part) => value - wanted[part])) < 75,
    );
    expect(alike.length, glow).toBeGreaterThan(5);
  }
});

test("a bolt flies from the sorcerer to its target", async () => {
  const { flight, hero, prey } = await evaluate((own) => {
    const creatures = [stage.creatureOf("werewolf", "chase", { x: 5800, y: own.y })];
    const at = (swingProgress, target) =>
      stage.stillFight(
        { ...own, heroClass: "sorcerer", facing: 0, combo: 1, swingProgress, target },
        { creatures },
      );
    return {
      flight: [0.42, 0.6].map((progress) => stage.difference(at(0.7, 1), at(progress, 1))),
      hero: stage.scene.project(own, 1100),
      prey: stage.scene.project(creatures[0], 1100),
    };
  }, OWN);
  const [early, late] = flight.map((pixels) => meanOf(pixels.filter(isWhite), 0));
  expect([hero.x, early, late, prey.x]).toEqual([hero.x, early, late, prey.x].sort((a, b) => a - b));
  expect(late - early).toBeGreaterThan((prey.x - hero.x) / 4);
});

test("a rune has no red in it, and a telegraph over it is as red as ever", async () => {
  const [rune, danger, both] = await evaluate((own) => {
    const base = stage.stillFight(own);
    const runes = [{ seat: 0, x: 5000, y: 3500, startTick: -30 }];
    const telegraphs = [stage.telegraphOf("dive", { x: 5000, y: 3500, startTick: -20 })];
    return [{ runes }, { telegraphs }, { runes, telegraphs }].map((more) =>
      stage.difference(base, { ...base, ...more }),
    );
  }, OWN);
  expect(rune.length).toBeGreaterThan(500);
  expect(rune.filter(isRed)).toEqual([]);
  expect(meanOf(rune, 3)).toBeGreaterThan(meanOf(rune, 2) + 60);
  expect(both.filter(isRed).length / danger.filter(isRed).length).toBeGreaterThan(0.95);
});

test("the flash and the number of a blow are at the creature that took it", async () => {
  const { changes, prey } = await evaluate((own) => {
    const creatures = [-6000, 6000].map((x, index) =>
      stage.creatureOf("werewolf", "chase", { id: index + 1, x, y: 3000 }),
    );
    const frame = stage.stillFight(own, { creatures });
    const changes = [
      { type: "strike", combo: 1 },
      { type: "damage", amount: 88 },
    ].map((event) => {
      return stage.difference(frame, frame, [{ ...event, seat: 0, enemy: 2 }]);
    });
    return { changes, prey: stage.scene.project(creatures[1], 1000) };
  }, OWN);
  for (const pixels of changes) {
    expect(pixels.filter(isWhite).length).toBeGreaterThan(50);
    expect(pixels.filter(([x]) => Math.abs(x - prey.x) > 60).length).toBe(0);
  }
});

test("the number for a creature at the hero's feet stays off the hero", async () => {
  const { pixels, head } = await evaluate((own) => {
    const frame = stage.stillFight(own, {
      creatures: [stage.creatureOf("werewolf", "chase", { x: 0, y: own.y + 1500 })],
    });
    const pixels = stage.difference(frame, frame, [{ type: "damage", seat: 0, enemy: 1, amount: 88 }]);
    return { pixels, head: stage.scene.project(own, 2000) };
  }, OWN);
  expect(pixels.length).toBeGreaterThan(50);
  expect(pixels.at(-1)[1]).toBeLessThan(head.y);
});

test("a Griffin hovers over its shadow, and does not hide the viewer's hero", async () => {
  const { changes, below, clear, covered } = await evaluate((own) => {
    const base = stage.stillFight({ ...own, colour: 1 });
    const withGriffin = (place) => ({
      ...base,
      creatures: [stage.creatureOf("griffin", "chase", { ...place, flying: true, altitude: 1 })],
    });
    const aside = { x: 5000, y: 3500 };
    const cloak = (frame) => {
      stage.show(frame, { deltaSeconds: 0 });
      const read = stage.capture();
      return [700, 900, 1100].flatMap((height) =>
        [-150, 150].map((x) => read(stage.scene.project({ x, y: own.y + 400 }, height))),
      );
    };
    return {
      changes: stage.difference(base, withGriffin(aside)),
      below: stage.scene.project(aside, 0),
      clear: cloak(base),
      covered: cloak(withGriffin({ x: 0, y: own.y + 2400 })),
    };
  }, OWN);
  const [, , ...shadow] = changes.find(([x, y]) => Math.hypot(x - below.x, y - below.y) < 3);
  expect(Math.max(...shadow)).toBeLessThan(60);
  expect(
    meanOf(
      changes.filter(([, , red]) => red > 150),
      1,
    ),
  ).toBeLessThan(below.y - 30);
  const isGreen = ([red, green, blue]) => green > red + 60 && green > blue;
  expect([clear, covered].map((colours) => colours.every(isGreen))).toEqual([true, true]);
});
