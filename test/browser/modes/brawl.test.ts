import { expect, test } from "vitest";
import { readRoster } from "../../../shared/brawl/roster/read.ts";
import { LARGEST_ROSTER } from "../../support/rosters.ts";
import { useGame } from "../support/game.ts";
import { roomAt } from "../support/headless-players.ts";

const startGame = useGame();

const countOf = (phone, list) =>
  expect.poll(async () => Number(await phone.page.getByTestId(list).getAttribute("data-count")));

test("a roster is corrected by line, fought before two viewers with their own filters, and then the largest is", async () => {
  const game = await startGame({ brawl: { seed: 1 } });
  const host = await game.phone({ frameMs: 100 });
  const { page } = host;
  await host.open("/brawl");
  const padded = { name: "a.txt", mimeType: "", buffer: Buffer.from(`Tournoi${"\n".repeat(200_000)}`) };
  await page.locator("[type=file]").setInputFiles(padded);
  await host.sees(page.getByText("lignes vides ont été raccourcies"));
  expect(await page.getByTestId("roster").inputValue()).toBe("Tournoi\n");
  await page
    .getByTestId("roster")
    .fill("Tournoi\nSorcier 9 10 Merlin\nGuerrier 9 7 <i>Jeanne</i>\nVoleur 9 5");
  expect(await page.locator("[data-mark=error]").allTextContents()).toEqual(["4"]);
  expect(await page.getByTestId("to-arena").isDisabled()).toBe(true);
  await host.tap(page.getByText("Il manque le nom"));
  await page.keyboard.type(" b Dawks");
  await host.sees(page.getByText("3 combattants · 27 vies"));
  expect(await page.locator("[data-mark=error]").count()).toBe(0);
  await host.tap("to-arena");
  await host.sees("start");
  const room = roomAt(page.url().split("/").at(-1));

  const guest = await game.phone({ locale: "en-GB", width: 568, height: 320, frameMs: 100 });
  await host.tap("invite");
  await guest.open(new URL(await page.getByLabel("Lien pour regarder").inputValue()).pathname);
  await page.keyboard.press("Escape");
  await guest.sees(guest.page.getByText("<i>Jeanne</i>"));
  expect(await guest.page.getByTestId("skip").count()).toBe(0);
  await host.tap("skip");
  await host.sees("restart");
  for (const phone of [host, guest]) {
    await phone.sees(phone.page.getByTestId("brawl-winner").getByText(room.brawl.winner.fighter.name));
    await phone.tap("tab-log");
  }

  await host.tap("tick-thief");
  await guest.tap("by-fighter");
  await guest.tap("tick-0");
  const fightsOf = (index) => {
    const { wins, lives } = room.brawl.contenders[index];
    return wins + 9 - lives;
  };
  expect(new Set([fightsOf(2), fightsOf(0), room.brawl.fought]).size).toBe(3);
  await countOf(host, "log").toBe(fightsOf(2));
  await countOf(guest, "log").toBe(fightsOf(0));

  // Over plain http there is no clipboard API, so the test reads the clipboard by pasting it.
  await host.tap("menu");
  await host.glimpses("Rapport de bug copié", () => host.tap("copy-report"));
  await page.keyboard.press("Escape");
  await host.tap("menu");
  await host.tap("edit");
  await page.getByTestId("roster").selectText();
  await page.keyboard.press("ControlOrMeta+v");
  const report = await page.getByTestId("roster").inputValue();
  expect(report).toContain(`\nSeed: 1\nFight: ${room.brawl.fought},`);
  expect(readRoster(report).fighters).toEqual(room.brawl.contenders.map(({ fighter }) => fighter));

  const tooLarge = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(LARGEST_ROSTER.repeat(2)) };
  await page.locator("[type=file]").setInputFiles(tooLarge);
  await host.sees(page.getByRole("alert").getByText("256"));
  expect(await page.getByTestId("roster").inputValue()).toBe(report);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "a.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, LARGEST_ROSTER);
  await host.sees(page.getByText(/1\s000 combattants/));
  await host.tap("to-arena");
  await page.getByTestId("speed").selectOption("1000");
  await host.tap("start");
  await countOf(guest, "log").toBeGreaterThan(100);
  expect(await guest.page.getByTestId("brawl-winner").count()).toBe(0);
  await host.tap("skip");
  await guest.sees("brawl-winner");
  await countOf(guest, "log").toBe(room.brawl.fought);
  expect(room.brawl.fought).toBeGreaterThan(99_000);

  await guest.page.getByTestId("log").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await guest.sees(guest.page.locator('[data-fight="1"]'));
  expect(await guest.page.locator("li").count()).toBeLessThan(50);
  await guest.tap("tick-warrior");
  await countOf(guest, "log").toBeLessThan(room.brawl.fought);
  const overflowing = await guest.page.evaluate(
    () =>
      [...document.querySelectorAll(".brawl bdi, .brawl button")].filter(
        (element) => element.getBoundingClientRect().right > innerWidth,
      ).length,
  );
  expect(overflowing).toBe(0);
});
