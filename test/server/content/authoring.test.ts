import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CampaignBot } from "../../../bench/balance/campaign-bot.ts";
import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import { createFolderWith, loadContentFiles, loadValidContent } from "../../support/content.ts";
import { runNode } from "../../support/process.ts";
import { startTestServer } from "../../support/test-server.ts";

const page = readFileSync("docs/content/authoring.md", "utf8");
const examples = Array.from(page.matchAll(/```jsonc\n(.*?)```/gs), ([, text]) => text);
const [toad, trainer, doubles] = examples;
const examplesFolder = () =>
  createFolderWith(Object.fromEntries(examples.map((text, index) => [`${index}.json`, text])));
const downworld = (args, settings = {}) => runNode(["bin/downworld.js", ...args], settings).ended;

test("the guide's examples load, and each of their targets can be walked to and beaten", () => {
  expect(examples).toHaveLength(4);
  for (const alone of [toad, trainer, doubles]) loadValidContent(alone);
  const content = loadValidContent(...examples);
  const ids = ["toad-at-camp", "odile", "ada", "ida", "wyrm"];
  const targets = Object.fromEntries(ids.map((id) => [id, content.targets[id]]));
  const hero = { name: "Ayla", look: DEFAULT_LOOK, lvl: 15, xp: 0 };
  const run = new CampaignBot({ ...content, targets }, hero, "normal", 1);
  expect(run.play()).toBe(true);
  expect(run.battles.map(({ target }) => target)).toEqual(ids);
  expect(run.battles[1].dialogue.en).toBe("They were only rocks anyway.");
});

test("the guide's message is the real one", () => {
  const [message] = loadContentFiles(toad.replace("mudcroak", "mudcrok")).said;
  expect(page).toContain(message.replace("a.json", "content/toad.json"));
});

test("check lists what a folder adds, and a win rate for each of its encounters", async () => {
  const { code, out, err } = await downworld(["check", examplesFolder(), "--battles", "3", "--level", "2"]);
  expect({ code, err }).toEqual({ code: 0, err: "" });
  expect(out).toContain("trainers: odile, sisters");
  expect(out).toMatch(/lost-toad +1 v 1, wild +2 +100% /);
  expect(out).toMatch(/wyrm +3 v 1, wild +2 +0% +[\d.]+ +[4-9]\n/);
  expect(out).not.toContain("woodcutter");
});

test("a mistake fails the check, and stops the server's start, with the same words", async () => {
  const folder = createFolderWith({ "toad.json": toad.replace("returnSeconds", "returnSecond") });
  const [checked, served] = await Promise.all([
    downworld(["check", folder]),
    downworld([], { CONTENT_DIR: folder }),
  ]);
  expect(checked.err).toMatch(
    /toad.json:7:\d+: .*Did you mean "returnSeconds"\?\nThe content has 1 mistake.\n$/,
  );
  expect([checked.code, served.code, served.err]).toEqual([1, 1, checked.err]);
});

test("the map shows a host's target where it stands", async () => {
  const { out } = await downworld(["map", createFolderWith({ "toad.json": toad })]);
  expect(out).toMatch(/\n +42\|.{35}\*.{5}@/);
  expect(out).toMatch(/toad-at-camp +6 +42 +camp/);
});

test("the server sends its content, and answers in a word when a browser has it already", async () => {
  const world = await startTestServer({ contentDir: examplesFolder() });
  const ask = (headers = {}) => fetch(`${world.origin}/api/content`, { headers });
  const response = await ask();
  expect(response.headers.get("Content-Encoding")).toBe("gzip");
  expect(await response.json()).toEqual(JSON.parse(JSON.stringify(loadValidContent(...examples))));
  const again = await ask({ "If-None-Match": response.headers.get("ETag"), "Cache-Control": "max-age=0" });
  expect(again.status).toBe(304);
  expect((await (await ask({ "Accept-Encoding": "identity" })).json()).trainers.odile).toBeDefined();
});
