import { expect, test } from "vitest";
import { randomFightersFor } from "../../../shared/brawl/random-fighters.ts";
import { expectText } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { roomAt } from "../support/headless-players.ts";

const startGame = useGame();

test("a list of names outlasts examples, a reload and Back, and its viewers hear that the host has left", async () => {
  const game = await startGame();
  const host = await game.phone({ frameMs: 100 });
  const { page } = host;
  const field = page.getByTestId("roster");
  await host.open("/brawl");
  await field.fill("Alice\nBob\nChloé");
  await page.getByTestId("seed").fill("42");
  for (const example of ["example-guild", "example-siege"]) {
    await host.tap("examples");
    await host.tap(example);
  }
  await page.reload();
  await host.tap("examples");
  await expectText(host, "own-roster").toMatch(/^Alice, Bob, Chloé/);
  await page.getByTestId("own-roster").scrollIntoViewIfNeeded();
  await host.tap("own-roster");
  await field.fill("warrior 1 1 Pasted\nwarrior 1 1 Over");
  await host.tap("undo");
  await expect.poll(() => field.inputValue()).toBe("Alice\nBob\nChloé");

  await host.tap("to-arena");
  await host.sees("start");
  const code = page.url().split("/").at(-1);
  const fighters = roomAt(code).brawl.contenders.map(({ fighter }) => fighter);
  expect(fighters).toEqual(randomFightersFor(["Alice", "Bob", "Chloé"], 42));
  const viewer = await game.phone({ frameMs: 100 });
  await viewer.open(`/watch/${code}`);
  await expectText(viewer, "gathering").toContain("L’hôte va donner le signal");

  await host.tap("menu");
  await host.tap("edit");
  await host.sees("roster-editor");
  await page.evaluate(() => history.back());
  await host.sees("start");
  await page.evaluate(() => history.back());
  await host.tap("confirm");
  await expectText(viewer, "gathering").toContain("L’hôte est parti");
});
