import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { openStudio } from "../support/studio/open-studio.ts";
import { contourOf, likeness, marginOver, spectrumOf } from "../support/studio/spectrogram.ts";

// Every take is rendered offline, through the game's own graph. Levels are in decibels below full scale.
const AUDIBLE = -40;
const SILENT = -80;

const SLEEPING = { stage: "sleeping", phase: 0 };
const fighting = (phase) => ({ stage: "fighting", phase });

let studio;
let page;

beforeAll(async () => {
  studio = await openStudio();
  ({ page } = await studio.visit());
});
afterAll(() => studio?.close());

const record = (...take) => page.evaluate((take) => window.studio.record(...take), take);
const loudest = ({ levels }) => Math.max(...levels);
/** The first half second is left out: it holds the fade in. */
const quietest = ({ levels }) => Math.min(...levels.slice(5));
const closeTo = (levels) => levels.map((level) => expect.closeTo(level, 1));

function expectClean({ peak, offset }, name) {
  expect.soft(peak, `${name}: peak`).toBeLessThan(0.98);
  expect.soft(offset, `${name}: offset`).toBeLessThan(0.002);
}

describe("sounds", () => {
  test("each is clean, carries on a phone, and ends in silence", async () => {
    const names = await page.evaluate(() => window.studio.soundNames);
    expect(names).not.toHaveLength(0);
    for (const name of names) {
      const take = await record("sound", name);
      expectClean(take, name);
      expect.soft(take.loudestOnPhone, `${name}: on a phone`).toBeGreaterThan(-32);
      expect.soft(take.levels.at(-1), `${name}: end`).toBeLessThan(SILENT);
    }
  });

  test("the roar is deep, yet much of it is where a phone can play it", async () => {
    const { phoneShare, highShare } = await record("sound", "boss-roar.yeti");
    expect(phoneShare).toBeGreaterThan(0.35);
    expect(phoneShare).toBeLessThan(0.7);
    expect(highShare).toBeLessThan(0.2);
  });

  test("the loot's chime is high", async () => {
    expect((await record("sound", "hero.chest")).highShare).toBeGreaterThan(0.7);
  });

  test("the click is over in a tenth of a second", async () => {
    const [first, ...rest] = (await record("sound", "interface.click")).levels;
    expect(Math.max(...rest)).toBeLessThan(first - 20);
  });

  test("the wind gusts, and never drops", async () => {
    const take = await record("wind", 15);
    expectClean(take, "wind");
    expect(quietest(take)).toBeGreaterThan(-45);
    expect(loudest(take) - quietest(take)).toBeGreaterThan(6);
  });
});

describe("the sounds that an encounter picks from", () => {
  let takes;
  beforeAll(async () => {
    takes = await page.evaluate(() => window.studio.surveyEncounterSounds());
  });
  const familyOf = ({ name }) => name.split(".")[0];
  const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

  test("each is clean, and carries on a phone", () => {
    expect(takes).not.toHaveLength(0);
    for (const { name, peak, loudestOnPhone } of takes) {
      expect.soft(peak, `${name}: peak`).toBeLessThan(0.98);
      expect.soft(loudestOnPhone, `${name}: on a phone`).toBeGreaterThan(-30);
    }
  });

  test("each differs from the others of its kind", () => {
    for (const [a, b] of pairsOf(takes).filter(([a, b]) => familyOf(a) === familyOf(b)))
      expect.soft(likeness(a.spectrogram, b.spectrogram), `${a.name}, ${b.name}`).toBeLessThan(0.9);
  });

  test("the calls are short, lie where a phone plays, and differ in their tunes alone", () => {
    const calls = takes.filter((take) => familyOf(take) === "call");
    for (const { name, levels, phoneShare } of calls) {
      expect.soft(levels.length, name).toBeLessThan(8);
      expect.soft(phoneShare, name).toBeGreaterThan(0.7);
    }
    for (const [a, b] of pairsOf(calls))
      expect
        .soft(likeness(contourOf(a.spectrogram), contourOf(b.spectrogram)), `${a.name}, ${b.name}`)
        .toBeLessThan(0.6);
  });

  test("only the last encounter's stay in memory", async () => {
    expect(await page.evaluate(() => window.studio.changeEncounters())).toEqual([false, false, true]);
  });
});

describe("the weather", () => {
  test("rain hisses, a storm is the loudest, and a fair day is quiet but for its birds", async () => {
    const takes = {};
    for (const weather of ["sunny", "rain", "storm", "snow", "heatwave"]) {
      takes[weather] = await record("weather", 4, { weather });
      expectClean(takes[weather], weather);
      expect(loudest(takes[weather]), weather).toBeGreaterThan(AUDIBLE);
    }
    const { sunny, rain, storm, snow, heatwave } = takes;
    for (const take of [rain, heatwave]) expect(take.highShare).toBeGreaterThan(snow.highShare + 0.3);
    expect(storm.level).toBeGreaterThan(Math.max(rain.level, snow.level) + 2);
    expect(quietest(sunny)).toBeLessThan(quietest(rain) - 8);
    expect(loudest(sunny)).toBeGreaterThan(sunny.level + 5);
  });

  test("one fades into the next", async () => {
    const { levels } = await record("weather", 6, { weather: "rain" }, { weather: "sunny" });
    expect(levels[31]).toBeGreaterThan(levels[28] - 4);
    expect(Math.min(...levels.slice(-10))).toBeLessThan(levels[28] - 8);
  });
});

describe("a turn-based battle", () => {
  test("each of its sounds is clean, and carries on a phone", async () => {
    const names = await page.evaluate(() => window.studio.battleSoundNames);
    expect(names).not.toHaveLength(0);
    for (const name of names) {
      const { peak, loudestOnPhone } = await record("sample", name);
      expect.soft(peak, `${name}: peak`).toBeLessThan(0.98);
      expect.soft(loudestOnPhone, `${name}: on a phone`).toBeGreaterThan(-30);
    }
  });

  test("its theme takes the place of the menu's, and grows in sudden death", async () => {
    const music = { music: 1, effects: 0 };
    const [calm, tense] = [
      await record("battle", 3, music),
      await record("battle", 3, music, { suddenDeath: true }),
    ];
    expectClean(tense, "sudden death");
    expect(quietest(calm)).toBeGreaterThan(AUDIBLE);
    expect(tense.level).toBeGreaterThan(calm.level + 2);
  });

  test("each side is heard from its own half of the screen", async () => {
    const firstEntry = (side) => record("battle", 0.7, { music: 0, effects: 1 }, { side });
    expect((await firstEntry(0)).balance).toBeLessThan(-2);
    expect((await firstEntry(1)).balance).toBeGreaterThan(2);
  });
});

describe("a fight", () => {
  const strike = (seat, combo = 1) => ({ type: "strike", seat, combo });

  test.each(HERO_CLASSES)("the last hit of a %s's combo is the heaviest", async (heroClass) => {
    const first = await record("events", [strike(3)], { heroClass });
    expect((await record("events", [strike(3, 3)], { heroClass })).level).toBeGreaterThan(first.level + 3);
  });

  test("a backstab is heavier than a stab", async () => {
    const stab = (backstab) => record("events", [{ ...strike(3), backstab }], { heroClass: "thief" });
    expect((await stab(true)).level).toBeGreaterThan((await stab(false)).level + 3);
  });

  test("a sorcerer is heard when the bolt leaves, and not before", async () => {
    const heard = async (type) =>
      loudest(await record("events", [{ type, seat: 3, combo: 1 }], { heroClass: "sorcerer" }));
    expect(await heard("swing")).toBeLessThan(SILENT);
    expect(await heard("bolt")).toBeGreaterThan(AUDIBLE);
  });

  test.each([
    ["swipe", 1.2],
    ["spell", 1.7],
    ["breath", 5],
  ])("the warning of a %s grows for %d s, and ends on the hit", async (attack, seconds) => {
    const levels = (await record("warning", attack, seconds)).levels.slice(1);
    const hit = Math.round(10 * seconds);
    const end = Math.max(...levels.slice(hit - 3, hit));
    expect(end).toBeGreaterThan(Math.max(...levels) - 1);
    expect(end).toBeGreaterThan(levels[2] + 9);
    expect(levels[hit + 1]).toBeLessThan(end - 12);
    expect(Math.min(...levels.slice(4, hit))).toBeGreaterThan(-50);
  });

  test("other heroes are quieter, and heard from their side", async () => {
    const own = await record("events", [strike(3)]);
    const left = await record("events", [strike(0)]);
    const right = await record("events", [strike(7)]);
    expect(Math.max(left.level, right.level)).toBeLessThan(own.level - 6);
    expect(left.balance).toBeLessThan(-3);
    expect(right.balance).toBeGreaterThan(3);
  });

  test("seven allies striking at once stay under the listener's own blow", async () => {
    const allies = [0, 1, 2, 4, 5, 6, 7].map((seat) => strike(seat));
    expect((await record("events", allies)).level).toBeLessThan((await record("events", [strike(3)])).level);
  });

  test("the Yeti roars when it attacks and when it is hurt, but not when it gives chase", async () => {
    expect(loudest(await record("events", [{ type: "action", kind: "swipe" }]))).toBeGreaterThan(-25);
    expect(
      loudest(await record("events", [{ type: "damage", seat: 0, amount: 9, enemy: 0 }])),
    ).toBeGreaterThan(-25);
    expect(loudest(await record("events", [{ type: "damage", seat: 0, amount: 9, enemy: 1 }]))).toBeLessThan(
      SILENT,
    );
    expect(loudest(await record("events", [{ type: "action", kind: "chase" }]))).toBeLessThan(SILENT);
  });

  test("the worst pile-up of eight heroes does not clip", async () => {
    const take = await record("pileUp", 4);
    expect(take.level).toBeGreaterThan(-16);
    expectClean(take, "pile-up");
  });

  test("at volume 0 there is no sound at all", async () => {
    expect((await record("pileUp", 1, { music: 0, effects: 0 })).peak).toBe(0);
  });
});

describe("music", () => {
  test("it grows with each phase, and loops without a gap", async () => {
    let before = -Infinity;
    for (const moment of [SLEEPING, fighting(0), fighting(1), fighting(2)]) {
      const take = await record("wholeLoop", moment);
      const name = `${moment.stage} ${moment.phase}`;
      expectClean(take, name);
      expect(take.phoneLevel, name).toBeGreaterThan(before + 1.5);
      expect(quietest(take), name).toBeGreaterThan(take.level - 10);
      before = take.phoneLevel;
    }
  });

  test.each(["won", "lost"])("a raid %s gets a flourish, then quiet music", async (stage) => {
    const take = await record("music", 12, { stage, phase: 2 });
    const afterwards = { levels: take.levels.slice(-30) };
    expectClean(take, stage);
    expect(loudest(afterwards)).toBeGreaterThan(AUDIBLE);
    expect(loudest(afterwards)).toBeLessThan(loudest(take) - 6);
  });

  test("a change waits for the next beat", async () => {
    // The slow piece has beats at 0.88 s and 1.72 s.
    const steady = await record("music", 2, SLEEPING);
    const changed = await record("music", 2, SLEEPING, { changeAt: 1, changeTo: fighting(2) });
    expect(changed.levels.slice(0, 16)).toEqual(closeTo(steady.levels.slice(0, 16)));
    expect(changed.levels[17]).toBeGreaterThan(steady.levels[17] + 3);
  });

  test("a short stall goes unheard, and a long one is not made up for all at once", async () => {
    const steady = await record("music", 8, fighting(0));
    const short = await record("music", 8, fighting(0), { stall: [1, 2] });
    const long = await record("music", 8, fighting(0), { stall: [1, 6] });
    expect(short.levels.slice(5)).toEqual(closeTo(steady.levels.slice(5)));
    expect(loudest(long)).toBeLessThan(loudest(steady) + 2);
    expect(long.levels.at(-1)).toBeGreaterThan(AUDIBLE);
  });
});

describe.each([
  ["dragon", "caldera"],
  ["golem", "forge"],
  ["tidecoil", "shrine"],
])("the %s's arena", (boss, theme) => {
  const analyse = (...take) => page.evaluate((take) => window.studio.analyse(...take), take);

  test("has music that grows with each phase, and that hides no warning", async () => {
    let music = { phoneLevel: -Infinity };
    for (const moment of [SLEEPING, fighting(0), fighting(1), fighting(2)]) {
      const before = music.phoneLevel;
      const name = `${moment.stage} ${moment.phase}`;
      music = await analyse("music", 8, { ...moment, theme });
      expectClean(music, name);
      expect(music.phoneLevel, name).toBeGreaterThan(before + 1);
    }
    const warnings = await analyse("warningEnds", boss);
    expect(warnings.names.length).toBeGreaterThan(3);
    for (const [second, name] of warnings.names.entries()) {
      const warning = spectrumOf(warnings.spectrogram, second, second + 0.5);
      expect.soft(marginOver(warning, spectrumOf(music.spectrogram)), name).toBeGreaterThan(3);
    }
  });

  test("has a noise of its own, which never drops", async () => {
    const take = await record("ambience", 5, theme);
    expectClean(take, theme);
    expect(Math.min(...take.levels.slice(20))).toBeGreaterThan(-50);
  });
});

test("another boss's music waits for its download, and the first boss's comes back", async () => {
  const { levels } = await record("changeOfBoss", "golem");
  const between = (from, to) => Math.max(...levels.slice(10 * from, 10 * to));
  expect(between(6, 8)).toBeGreaterThan(between(3, 4) + 4);
  expect(between(9, 10)).toBeGreaterThan(between(3, 4) + 4);
});
