import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { authoredBossSchema } from "../../../shared/content/bosses/authored-schema.ts";
import { mechanicSchema, phaseSchema } from "../../../shared/content/bosses/schema.ts";
import * as types from "../../../shared/content/bosses/types.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { ALLY_BOT_SKILL, BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { BLOCKS, BOG_KING, GUIDE } from "../../support/boss-guide.ts";
import { createFolderWith, loadBoss, loadContentFiles } from "../../support/content.ts";
import { runNode } from "../../support/process.ts";
import { startTestFight } from "../../support/raid.ts";

const { page, firstFile, families } = GUIDE;
const downworld = (...args) => runNode(["bin/downworld.js", ...args]).ended;

/** The first boss with a block pasted in, which it casts alone. */
function bossFrom(keys) {
  const [first] = Object.keys(keys.mechanics);
  const boss = { ...BOG_KING, phases: [{ casts: [first] }], ...keys };
  if (!keys.interludes) return boss;
  return { ...boss, phases: BOG_KING.phases, mechanics: { ...BOG_KING.mechanics, ...keys.mechanics } };
}

test("every block of the guide is tested, and no two share an id", () => {
  expect(families).toHaveLength(30);
  expect(page.match(/```jsonc/g)).toHaveLength(1 + BLOCKS.length);
  const ids = [BOG_KING, ...BLOCKS.map(([, keys]) => keys)].flatMap(({ mechanics }) =>
    Object.keys(mechanics),
  );
  expect(new Set(ids).size).toBe(ids.length);
});

test.each(BLOCKS)("%s loads, and all of it appears in a fight", (_id, keys) => {
  const { encounter, said } = loadBoss(bossFrom(keys));
  expect(said).toEqual([]);
  const { state } = startTestFight([{ heroClass: "warrior" }, { heroClass: "thief" }], {
    encounter,
    difficulty: "hard",
  });
  const { fighter } = state.boss;
  if (keys.interludes) fighter.setHealth(Math.floor(fighter.getMaxHealth() / 4));
  const unseen = new Set(Object.keys(keys.mechanics));
  while (unseen.size > 0 && state.tick < secondsToTicks(60)) {
    // They play the first cast and ignore the next, so that a mechanic is both passed and failed.
    const skill = state.boss.castsMade < 2 ? ALLY_BOT_SKILL : { ...BALANCE_BOTS.mashers, flawSeed: 1 };
    stepRaid(state, botInputsFor(state, state.heroes, skill));
    for (const { telegraph } of state.hazards) unseen.delete(telegraph.attack);
  }
  expect([...unseen]).toEqual([]);
});

test("the guide's message is the real one", () => {
  const [message] = loadContentFiles(firstFile.replace('["mud-bomb"', '["mud-bom"')).said;
  expect(page).toContain(message.replace("a.json", "content/bog-king.json"));
});

test("the reference names every key and every choice", () => {
  const reference = readFileSync("docs/reference/boss-format.md", "utf8");
  const keys = [authoredBossSchema([]), mechanicSchema, phaseSchema].flatMap(({ shape }) =>
    Object.keys(shape),
  );
  const { JUDGES, POSES, ELEMENTS, BLAST_STYLES, ARENA_THEMES, STANCES } = types;
  const words = [keys, JUDGES, POSES, ELEMENTS, BLAST_STYLES, ARENA_THEMES, STANCES].flat();
  expect(words.filter((word) => !new RegExp(`\`${word}[\`.]`).test(reference))).toEqual([]);
});

test("check passes the first boss, and names an unfair one in the manual's words", async () => {
  const check = (text) => downworld("check", createFolderWith({ "bog-king.json": text }), "--fights", "1");
  const [fair, unfair] = await Promise.all([
    check(firstFile),
    check(firstFile.replace('"warning": 1.7', '"warning": 0.6')),
  ]);
  expect([fair.code, unfair.code]).toEqual([0, 2]);
  expect(fair.out).toMatch(/is fair.*deadliest.*\nnormal +1 +100% +\d+ +0.0 +\w.*\nnightmare +4 /s);
  const [finding] = unfair.out.match(/bog-king\.json:.*\n {2}when.*\n/);
  expect(readFileSync("docs/content/check.md", "utf8")).toContain(finding);
});

test("simulate plays the first boss, which a team beats, and check names a file's mistakes", async () => {
  const folder = createFolderWith({ "bog-king.json": firstFile });
  const broken = join(createFolderWith({ "a.json": firstFile.replace('"travel"', '"travle"') }), "a.json");
  const [played, unknown, refused] = await Promise.all([
    downworld("simulate", "raid", "--content-dir", folder, "--boss", "bog-king", "--fights", "1", "--json"),
    downworld("check", join(folder, "bog-king.json"), "--boss", "bog"),
    downworld("check", broken),
  ]);
  expect(JSON.parse(played.out)).toMatchObject({ boss: "bog-king", wins: 1 });
  expect([unknown.code, unknown.err]).toEqual([1, expect.stringContaining("tidecoil, bog-king")]);
  expect([refused.code, refused.err]).toEqual([1, expect.stringMatching(/a\.json:\d+:\d+: .*mean "travel"/)]);
});
