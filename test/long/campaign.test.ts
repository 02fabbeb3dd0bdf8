import { expect, test } from "vitest";
import { CampaignBot } from "../../bench/balance/campaign-bot.ts";
import { DEFAULT_LOOK, HERO_CLASSES } from "../../shared/content/looks.ts";
import { foeSlotCount } from "../../shared/wilds/encounter.ts";
import { loadValidContent } from "../support/content.ts";

const content = loadValidContent();
const encounters = Object.values(content.encounters);
const targets = Object.values(content.targets);

function played(lvl, heroClass, seed = 1) {
  const run = new CampaignBot(
    content,
    { name: "Ayla", look: { ...DEFAULT_LOOK, heroClass }, lvl, xp: 0 },
    "normal",
    seed,
  );
  expect(run.play()).toBe(true);
  return run;
}

test("the campaign uses every format, speaks both languages, and ends three against the Yeti", () => {
  const formats = encounters.map(
    (each) => `${each.trainer ? "trainer" : "wild"} ${each.playerSlots}v${foeSlotCount(each)}`,
  );
  expect(formats).toEqual(
    expect.arrayContaining(["wild 1v1", "wild 1v2", "trainer 1v1", "trainer 2v2", "trainer 3v3"]),
  );
  for (const key of ["removeOnWin", "returnSeconds", "detectionRadius"])
    expect(targets.some((each) => each[key])).toBe(true);
  expect(new Set(targets.map(({ encounter }) => encounter))).toEqual(
    new Set(Object.keys(content.encounters)),
  );

  for (const { dialogue, canFlee } of encounters) {
    expect(Object.keys(dialogue)).toEqual(
      expect.arrayContaining(["intro", "won", "lost", ...(canFlee ? ["fled"] : [])]),
    );
    for (const { en, fr } of Object.values(dialogue)) expect(fr).not.toBe(en);
  }
  const { playerSlots, wild } = content.encounters[targets.at(-1).encounter];
  expect([playerSlots, ...wild.map(({ species }) => content.bestiary.species[species].model)]).toEqual([
    3,
    "yeti",
  ]);
});

test("new players all get through, and the median one in about an hour, with little grinding", () => {
  const runs = HERO_CLASSES.map((heroClass, seed) => played(1, heroClass, seed));
  const [, { now, battles, wilds }] = runs.sort((a, b) => a.now - b.now);
  expect(now / 60_000).toBeGreaterThan(45);
  expect(now / 60_000).toBeLessThan(80);
  expect(battles.length).toBeLessThanOrEqual(targets.length + 6);
  expect(wilds.hero.lvl).toBe(6);
});

test("a veteran sees it all, and stays at the highest level", () => {
  const { battles, wilds } = played(30, "thief");
  expect(battles).toHaveLength(targets.length);
  expect(wilds.hero.lvl).toBe(30);
});
