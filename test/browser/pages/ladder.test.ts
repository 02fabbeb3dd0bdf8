import { expect, test } from "vitest";
import { createDatabase } from "../../support/database.ts";
import { callProfileApi, HOSTILE_NAMES, newGuest, saveDuelResult } from "../../support/guests.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();
const [NAME] = HOSTILE_NAMES;

test("a team is built by touch through a failed save, and duels reach the ladder and the history", async () => {
  const database = await createDatabase();
  const game = await startGame(database.config);
  game.allowFailedRequests();
  const phone = await game.phone({ width: 568, height: 320, locale: "en-GB", name: "Zoé" });
  const { page } = phone;
  const textOf = (testId) => expect.poll(() => page.getByTestId(testId).first().textContent());
  async function tap(...testIds) {
    for (const testId of testIds) {
      await page.getByTestId(testId).evaluate((button) => button.scrollIntoView({ block: "nearest" }));
      await phone.tap(testId);
    }
  }

  await phone.open("/duel");
  await textOf("own-rating").toBe("Rating 1000");
  await tap("team-summary", "pick-yeti", "later");
  await textOf("member-2").toBe("YetiSits out ranked");
  await page.route("**/api/profile/change", (route) => route.abort());
  await tap("tab-moves", "pick-boulder", "pick-strike");
  await phone.sees("team-retry");
  await page.unroute("**/api/profile/change");
  await tap("team-retry");
  await textOf("team-state").toBe("Saved");
  await tap("preset-swift", "undo-preset");
  await textOf("member-2").toMatch(/^Yeti/);
  await textOf("team-state").toBe("Saved");
  await tap("close-team");
  await textOf("team-summary").toMatch(/Warrior.*Tidecoil.*Yeti/);

  const guest = newGuest("Zoé", await page.evaluate(() => JSON.parse(localStorage["downworld.token"])));
  const { team } = await callProfileApi(`http://127.0.0.1:${game.server.config.port}`, guest);
  expect(team.creatures[1]).toEqual({
    species: "yeti",
    nature: "calm",
    moves: ["snowslide", "dread-roar", "horrid-spell", "strike"],
  });

  await phone.open("/leaderboard");
  await tap("tab-ladder");
  await phone.sees("no-ladder");
  await textOf("standing").toMatch(/10 more min of ranked fights.*3 more fights against established/);
  const [store, rival] = [await database.open(), newGuest(NAME)];
  for (let played = 0; played < 8; played++) await saveDuelResult(store, [rival, guest]);
  await tap("tab-raid", "tab-ladder");
  await textOf("rung").toContain(`1${NAME}Warrior8 won · 0 lost`);
  await textOf("own-rung").toMatch(/^2ZoéWarrior0 won · 8 lostYou9\d\d$/);
  expect(await page.locator("img").count()).toBe(0);

  await phone.open("/hero");
  await tap("tab-duels");
  await textOf("past-duel").toMatch(
    /^Lostvs<img src=x onerror=alert\(1\)>[+−]\d.*Knockout · Ranked · Singles.*counts half as much.*Griffin.*Dragon/,
  );
  expect([await page.getByTestId("past-duel").count(), await page.locator("img").count()]).toEqual([8, 0]);
});
