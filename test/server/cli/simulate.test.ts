import { execFile, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import manifest from "../../../package.json";
import { BattleSimulation, Hero } from "../../../shared/library.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { simulateBotRaids } from "../../../shared/raid/simulate.ts";

/** Somebody else's project, with this package installed in it. */
const project = mkdtempSync(join(tmpdir(), "downworld-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(resolve("."), join(project, "node_modules/downworld"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

const node = (...args) =>
  new Promise((done) =>
    execFile(process.execPath, args, { cwd: project }, (error, out, err) =>
      done({ code: error?.code ?? 0, out, err }),
    ),
  );
const simulate = (...args) => node(resolve("bin/downworld.js"), "simulate", ...args);

test("the examples in the library's manual print what they say", async () => {
  const examples = readFileSync("docs/reference/library.md", "utf8").match(/(?<=```js\n).*?(?=```)/gs);
  expect(examples).toHaveLength(2);
  for (const example of examples) {
    const out = example.match(/(?<=; \/\/ ).*\n/g).join("");
    expect(await node("--input-type=module", "--eval", example)).toEqual({ code: 0, out, err: "" });
  }
});

test("the packed package has the library, its types and the command", () => {
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json --ignore-scripts", { stdio: "pipe" }));
  const needed = [
    ...Object.values(manifest.exports["./combat"]),
    "./dist/server/cli.js",
    "./dist/client/index.html",
  ];
  expect(files.map(({ path }) => `./${path}`)).toEqual(expect.arrayContaining(needed));
});

test("the library comes with types", async () => {
  writeFileSync(
    join(project, "use.mts"),
    `import { Battle, BattleSimulation, Dragon, Hero, type Turn } from "downworld/combat";
     const turns: Turn[] = new Battle(new Hero({ race: "elf" }), new Dragon()).run().turns;
     const html: string = new BattleSimulation().ranking().toHtml();
     // @ts-expect-error
     new Hero({ race: "orc" });
     // @ts-expect-error
     new Dragon().attackFromSky();`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"];
  expect(await node(resolve("node_modules/typescript/bin/tsc"), ...options, "use.mts")).toMatchObject({
    code: 0,
    out: "",
  });
});

test("simulate prints the library's table, for the hero that it is given", async () => {
  const hero = new Hero({ name: "Zoé 🎉", race: "dwarf", heroClass: "thief", lvl: 9, strength: 40 });
  const args = [
    "--name",
    "Zoé 🎉",
    "--race",
    "Dwarf",
    "--class",
    "thief",
    "--level",
    "9",
    "--strength",
    "40",
  ];
  const out = `${new BattleSimulation({ seed: 7 }).gauntlet(hero).toText()}\n`;
  expect(await simulate("gauntlet", "--seed", "7", ...args)).toEqual({ code: 0, out, err: "" });
});

test("--html writes a standalone page", async () => {
  const { code, out } = await simulate("ranking", "--fights=5", "--lang=fr", "--html", "ranking.html");
  expect([code, out]).toEqual([0, "Wrote ranking.html\n"]);
  const page = new BattleSimulation({ language: "fr" }).ranking({ fights: 5 }).toHtml({ standalone: true });
  expect(readFileSync(join(project, "ranking.html"), "utf8")).toBe(page);
});

test("a raid prints its wins and what hurt, or the same as JSON", async () => {
  const args = [
    "raid",
    "--boss",
    "yeti",
    "--difficulty",
    "hard",
    "--heroes",
    "2",
    "--fights",
    "3",
    "--seed",
    "4",
  ];
  const [table, json, mashers] = await Promise.all([
    simulate(...args),
    simulate(...args, "--json"),
    simulate(...args, "--json", "--bots", "mashers"),
  ]);
  const expected = simulateBotRaids(
    { encounter: DEFAULT_ENCOUNTER, difficulty: "hard", heroes: 2, botSkill: BALANCE_BOTS.team, seed: 4 },
    3,
  );
  expect(JSON.parse(json.out)).toEqual({
    boss: "yeti",
    difficulty: "hard",
    heroes: 2,
    bots: "team",
    seed: 4,
    ...expected,
  });
  expect(table.out).toContain(`won ${expected.wins} of 3`);
  expect(table.out).toMatch(/^Blood Mark +\d+\.\d% +\d\.\d$/m);
  expect(JSON.parse(mashers.out)).toMatchObject({ wins: 0, fights: 3, medianSeconds: null });
});

test("a descent prints its wins and where it was lost, or the same as JSON", async () => {
  const args = "descent --heroes 2 --runs 3 --seed 4".split(" ");
  const [table, json, mashers] = await Promise.all([
    simulate(...args),
    simulate(...args, "--json"),
    simulate(...args, "--json", "--bots", "mashers"),
  ]);
  const { wins, runs, medianSeconds, wipes } = JSON.parse(json.out);
  expect([runs, wipes.reduce((sum, count) => sum + count, wins)]).toEqual([3, 3]);
  expect(medianSeconds).toBeGreaterThan(8 * 60);
  expect(table.out).toContain(`won ${wins} of 3`);
  expect(JSON.parse(mashers.out)).toMatchObject({ wins: 0, runs: 3, medianSeconds: null });
});

test.each([
  ["", "simulate takes gauntlet, ranking, raid or descent."],
  ["duel", 'not "duel"'],
  ["gauntlet --seed 1.5", '--seed is "1.5", but must be a whole number'],
  ["gauntlet --seed", "argument missing"],
  ["gauntlet --level 31", "from 1 to 30"],
  ["gauntlet --race orc", "one of humans, elf, dwarf"],
  ["gauntlet --name=", "--name needs 1 to"],
  ["raid --boss constructor", '--boss is "constructor", but must be one of yeti'],
  ["descent --handicaps leen", 'There is no handicap "leen"'],
  ["descent --runs 0", '--runs is "0"'],
  ["descent --boss yeti", "The descent takes no --boss"],
  ["raid --html a.html", "The raid takes no --html"],
  ["ranking --level 3", "The ranking takes no --level"],
  ["gauntlet --html nowhere/page.html", "its folder does not exist"],
])("simulate %s gets one line and no stack", async (args, message) => {
  const { code, out, err } = await simulate(...args.split(" ").filter(Boolean));
  expect([code, out, err.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(message)]]);
});
