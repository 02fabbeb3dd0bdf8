import { expect, test } from "vitest";
import { duelChoice, duelOf, openSlowPhone } from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const loseContext = async ({ page }, selector) => {
  await page.waitForSelector(selector, { state: "attached" });
  await page.evaluate((canvas) => {
    window.switcher = document.querySelector(canvas).getContext("webgl2").getExtension("WEBGL_lose_context");
    switcher.loseContext();
  }, selector);
};

async function reloads(phone) {
  await phone.sees(phone.page.getByRole("dialog", { name: "L’image s’est arrêtée" }));
  await Promise.all([phone.page.waitForEvent("load"), phone.tap("reload-picture")]);
}

test("a raid whose picture does not come back offers a reload, which keeps the seat", async () => {
  const game = await startGame();
  const { host, code, room, hero } = await game.hosting();
  const before = hero();
  await loseContext(host, "#scene");
  await reloads(host);
  expect((await game.raidOf(host)).code).toBe(code);
  expect(room.raid.heroes).toHaveLength(1);
  expect(hero()).toBe(before);
});

test("so does a duel, where a lost canvas that is not on show raises no alarm", async () => {
  const game = await startGame();
  const phone = await openSlowPhone(game);
  await phone.open("/duel");
  await phone.tap("play-duel-bot");
  await phone.sees(duelChoice(phone));
  const duel = duelOf(phone);
  await loseContext(phone, "#scene");
  await loseContext(phone, ".battle-canvas[data-state=shown]");
  await phone.sees("reload-picture");
  await phone.page.evaluate(() => switcher.restoreContext());
  await phone.seesNo("reload-picture");

  await loseContext(phone, ".battle-canvas");
  await reloads(phone);
  await phone.sees(duelChoice(phone));
  expect(duelOf(phone)).toBe(duel);
});

test.each([
  ["/wilds", ".valley-canvas[data-state=shown]"],
  ["/hero", ".model-view[data-state=shown] canvas"],
])("so does %s", async (path, canvas) => {
  const game = await startGame();
  const phone = await openSlowPhone(game);
  await phone.open(path);
  await loseContext(phone, canvas);
  await reloads(phone);
  await phone.sees(phone.page.locator(canvas));
});
