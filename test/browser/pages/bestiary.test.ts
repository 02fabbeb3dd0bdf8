import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { BattleSimulation, Hero } from "../../../shared/library.ts";
import { createFolderWith } from "../../support/content.ts";
import { unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();
const HOSTILE = "<img src=x onerror=alert(1)>";

const cellsOf = (report) => report.groups.flatMap(({ rows }) => rows.flat()).map(({ text }) => text);

test("the bestiary shows each creature in 3D, with its traits and moves", async () => {
  const phone = await (await startGame()).phone();
  await phone.open("/bestiary");
  await phone.sees(phone.page.locator("[data-state=shown]"));
  const sheet = phone.page.getByTestId("species-sheet");
  expect(await sheet.textContent()).toMatch(/Résiste à 50\s% de chaque coup.*Vole.*Soleil déchu/);

  for (const [id, { names, learnset }] of Object.entries(BESTIARY.species)) {
    await phone.page.getByTestId(`species-${id}`).dispatchEvent("click");
    await phone.sees(phone.page.getByRole("img", { name: names.fr, exact: true }));
    const moves = await sheet.getByTestId("move").locator("b").allTextContents();
    expect(moves).toEqual(learnset.map(({ move }) => BESTIARY.moves[move].names.fr));
    expect(await sheet.textContent()).not.toMatch(/undefined|NaN/);
  }
});

test("the bestiary has a host's species, and says so when it cannot be loaded", async () => {
  const newt = { basedOn: "mudcroak", names: HOSTILE, learnset: [{ level: 1, move: "slap" }] };
  const moves = { slap: { names: { fr: "Gifle" }, target: "foe", power: 40 } };
  const game = await startGame({
    contentDir: createFolderWith({ "newt.json": { species: { newt }, moves } }),
  });
  game.allowFailedRequests();
  const phone = await game.phone();
  await phone.context.route("**/api/content", (route) => route.abort(), { times: 1 });
  await phone.open("/bestiary");
  await phone.tap(phone.button("Réessayer"));
  await phone.page.getByTestId("species-newt").dispatchEvent("click");
  await phone.sees(phone.page.getByRole("img", { name: HOSTILE }));
  expect(await phone.page.getByTestId("move").locator("b").allTextContents()).toEqual(["Gifle"]);
  expect(await phone.page.locator("img").count()).toBe(0);
});

test("the gauntlet follows the visitor's hero, whose name stays text, saved or not", async () => {
  const phone = await (await startGame()).phone({ locale: "en-US" });
  const { page } = phone;
  await phone.open();
  for (const target of ["open-hero", "tab-thief", "tab-dwarf", "back", "open-bestiary", "tab-gauntlet"])
    await phone.tap(target);
  await expect
    .poll(() => page.locator(".hero-form [aria-pressed=true]").allTextContents())
    .toEqual(["Dwarf", "Thief"]);
  await page.getByLabel("Name").fill(HOSTILE);
  await phone.tap("tab-elf");
  await page.getByLabel("Level").fill("12");
  await page.keyboard.press("Enter");
  await page.getByLabel("Health").fill("1,500");
  await page.getByLabel("Health").press("Enter");
  // On the way to 20000 are 2, 20, 200 and 2000, each of which would do.
  await page.getByLabel("Health").clear();
  await page.getByLabel("Health").pressSequentially("20000");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").textContent()).toBe(
    "A whole number from 1 to 10,000. “\u20681500\u2069” is kept.",
  );
  expect(await page.getByLabel("Health").inputValue()).toBe("20000");

  const { report } = new BattleSimulation().gauntlet(
    new Hero({ name: HOSTILE, race: "elf", heroClass: "thief", lvl: 12, health: 1500 }),
  );
  expect(await page.locator("td").allTextContents()).toEqual(cellsOf(report));

  const [saved] = await Promise.all([page.waitForEvent("download"), phone.tap("save-report")]);
  expect(await page.locator("img").count()).toBe(0);
  const file = await phone.context.newPage();
  await file.setContent(readFileSync(await saved.path(), "utf8"));
  expect(await file.locator("td").allTextContents()).toEqual(cellsOf(report));
  expect(await file.locator("img").count()).toBe(0);

  await phone.resize(667, 375);
  const rows = page.locator(".report-rows");
  await expect.poll(() => rows.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect(await unreadableTexts(phone)).toEqual([]);
  await phone.tap("reroll");
  await expect.poll(() => page.locator("td").allTextContents()).not.toEqual(cellsOf(report));
  const rerolled = await page.locator("td").allTextContents();
  await page.reload();
  await expect.poll(() => page.locator("td").allTextContents()).toEqual(rerolled);
});

test("the ranking is a matrix of win rates, and says so when it cannot be loaded", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone();
  await phone.context.route("**/ranking-worker*", (route) => route.abort(), { times: 1 });
  await phone.open("/bestiary");
  await phone.tap("tab-ranking");
  await phone.tap(phone.button("Réessayer"));
  await phone.sees("report");
  const { report } = new BattleSimulation({ language: "fr" }).ranking();
  expect(await phone.page.locator("td").allTextContents()).toEqual(cellsOf(report));
});
