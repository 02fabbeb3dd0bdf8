import { expect, onTestFinished, test } from "vitest";
import { DuelClient } from "../../support/duel-client.ts";
import { HOSTILE_NAMES } from "../../support/guests.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

test("the lobby follows tables and duels as they come, says when it cannot, and leads into them", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone({ locale: "en-US" });
  const { page } = phone;
  await phone.open("/duel");
  await phone.sees("no-duels");

  function arrive(destination, name) {
    const player = new DuelClient(`http://127.0.0.1:${game.server.config.port}`, destination, { name });
    onTestFinished(() => player.unload());
    return player;
  }
  const host = arrive({ kind: "duel", opponent: "anyone", format: "doubles" }, HOSTILE_NAMES[0]);
  for (const name of HOSTILE_NAMES.slice(1, 3)) arrive({ kind: "queue" }, name);
  await phone.sees(page.getByTestId("listed-duel").nth(1));
  expect((await page.locator("bdi").allTextContents()).sort()).toEqual(HOSTILE_NAMES.slice(0, 3).sort());

  await page.route("**/api/duels", (route) => route.abort());
  await phone.sees(page.getByText("The list cannot be refreshed"));
  await page.unrouteAll();
  await phone.seesNo(page.getByText("The list cannot be refreshed"));

  await phone.tap(phone.button("Watch"));
  await phone.sees("spectating");
  await page.goBack();
  await phone.tap(phone.button("Join"));
  await expect.poll(() => host.duel?.players[1]).toBeTruthy();
});
