import { expect, test } from "vitest";
import { runProfileCommand } from "../../support/admin.ts";
import { createDatabase } from "../../support/database.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

test("a banned player is told why, and can still open their hero and delete it", async () => {
  const database = await createDatabase();
  const game = await startGame(database.config);
  game.allowFailedRequests();
  const phone = await game.phone({ width: 568, height: 320 });
  const { page } = phone;
  await phone.open();
  await page.getByLabel("Votre nom").fill("Rude");
  await phone.tap(phone.button("Jouer entre amis"));
  await game.raidOf(phone);
  const [id] = /^[\da-f-]{36}/m.exec(await runProfileCommand(database, "find", "Rude"));
  await runProfileCommand(database, "ban", id);
  await expect
    .poll(() => page.locator("[data-problem=banned]").textContent())
    .toContain("Ce héros est banni");

  // A name that can never be saved must not lock them out of their data.
  await phone.open();
  await page.getByLabel("Votre nom").fill("Ruder");
  await phone.open("/hero");
  await expect.poll(() => page.getByTestId("banned").textContent()).toBe("Ce héros est banni");
  for (const target of ["tab-data", "erase", "confirm"]) await phone.tap(target);
  await phone.sees(page.locator("[data-problem=profile-deleted]"));
});
