import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_TEAM, TEAM_PRESETS } from "../../../shared/duel/presets.ts";
import { createDatabase } from "../../support/database.ts";
import { DuelClient } from "../../support/duel-client.ts";
import { callProfileApi } from "../../support/guests.ts";
import { duelOf, expectText, openSlowPhone } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { roomAt } from "../../support/rooms.ts";

const startGame = useGame();

const ENGLISH = { width: 667, height: 375, locale: "en-GB" };

async function profileOf(game, phone) {
  const token = await phone.page.evaluate(() => JSON.parse(localStorage["downworld.token"]));
  return callProfileApi(`http://127.0.0.1:${game.server.config.port}`, { token });
}

test("home offers a duel that is under way, and one that was lost meanwhile shows its cost", async () => {
  const game = await startGame((await createDatabase()).config);
  game.allowFailedRequests();
  const phone = await openSlowPhone(game, ENGLISH);
  const rival = new DuelClient(
    `http://127.0.0.1:${game.server.config.port}`,
    { kind: "queue" },
    { name: "Isaure" },
  );
  onTestFinished(() => rival.unload());
  await phone.open("/duel");
  await phone.tap("play-ranked");
  await phone.sees("duel-hud");
  const [duel, code] = [duelOf(phone), phone.page.url().split("/").at(-1)];

  await phone.open("/");
  await phone.tap("rejoin");
  await phone.sees("duel-hud");
  expect([phone.page.url(), duel.stage]).toEqual([`${phone.origin}/r/${code}`, "battle"]);

  // The network goes, the seat's minute passes, and the winner leaves.
  const room = roomAt(code);
  const player = room.seats.all.find(({ ticket }) => ticket.name !== "Isaure");
  await expect.poll(() => room.clock.elapsedTime).toBeGreaterThan(3000);
  game.relay.goOffline();
  await phone.sees("reconnecting");
  room.expireSeat(player);
  await expect.poll(() => rival.room.state.room.rewards.size).toBe(2);
  rival.link.leave();
  await expect.poll(() => roomAt(code)).toBeUndefined();
  game.relay.recover();
  const { rating } = await profileOf(game, phone);
  expect(rating).toBeLessThan(1000);
  for (let visit = 0; visit < 2; visit++) {
    await expectText(phone, "past-duel").toMatch(new RegExp(`^LostvsIsaure−${1000 - rating} → ${rating}`));
    await phone.page.reload();
  }
  await phone.tap(phone.button("Home"));
  await phone.sees("play-raid");
  expect(await phone.page.getByTestId("rejoin").count()).toBe(0);
});

test("a link that a chat has mangled leads in, in full screen; a wrong code is corrected; a brawl's link watches", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const { host, code } = await game.hosting();
  const friend = await game.phone(ENGLISH);
  const { page } = friend;
  expect((await friend.open(`/R/${code.toLowerCase()}).`)).status()).toBe(200);
  expect(await friend.code()).toBe(code);
  await friend.steer(1, 0);
  await friend.liftStick();
  await page.waitForFunction(() => document.fullscreenElement);

  const wrong = (code[0] === "B" ? "C" : "B") + code.slice(1);
  await friend.open(`/r/${wrong}%E2%80`);
  await friend.tap("correct-code");
  expect(await page.getByRole("textbox").inputValue()).toBe(wrong);
  await page.getByRole("textbox").fill(`« ${code}. »`);
  await friend.tap(friend.button("Join"));
  expect(await friend.code()).toBe(code);
  await host.page.close();

  const response = await fetch(`http://127.0.0.1:${game.server.config.port}/api/brawls`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ protocol: 1, token: "t".repeat(32), visit: "1", name: "Host" }),
  });
  const brawl = (await response.json()).code;
  await friend.open(`/r/${brawl}`);
  await page.waitForURL(`**/watch/${brawl}`);
  expect(roomAt(brawl).state.room.spectators).toBe(1);
});

test("Back asks before a raid is left, even by a friend who came by its link, and closes a dialog first", async () => {
  const game = await startGame();
  const { code, room } = await game.hosting();
  const friend = await game.phone(ENGLISH);
  const back = () => friend.page.evaluate(() => history.back());
  // A slow phone tells of a closed dialog late, and the next Back must not depend on that.
  await friend.page.addInitScript(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await friend.open(`/r/${code}`);
  await friend.tap(friend.button("Menu"));
  await friend.page.getByRole("dialog").getByLabel("Your name").fill("Margaux");
  await back();
  await friend.seesNo(friend.page.getByRole("dialog"));
  await expect.poll(() => room.seats.all[1].ticket.name).toBe("Margaux");

  for (const answer of [back, () => friend.tap("stay"), () => friend.page.reload()]) {
    await back();
    await friend.sees("leave-question");
    await answer();
    await friend.seesNo("leave-question");
    expect([await friend.code(), friend.page.url(), room.seats.all.length]).toEqual([
      code,
      `${friend.origin}/r/${code}`,
      2,
    ]);
  }
  await back();
  await friend.tap("confirm");
  await friend.sees("play-raid");
  await expect.poll(() => room.seats.all.length).toBe(1);

  // Nothing of the game lies behind a home page that was opened from elsewhere.
  const visitor = await game.phone(ENGLISH);
  await visitor.open("/");
  await visitor.tap(visitor.button("Settings"));
  await visitor.sees(visitor.page.getByRole("dialog"));
  await visitor.page.evaluate(() => history.back());
  await visitor.seesNo(visitor.page.getByRole("dialog"));
  await visitor.sees("play-raid");
});

test("the controls keep their touches from the browser, and a held stick works again after a drop", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const { host, hero } = await game.hosting();
  await host.page.evaluate(() => {
    window.cancelled = [];
    addEventListener("touchstart", (event) => window.cancelled.push(event.defaultPrevented));
  });
  await host.steer(1, 0);
  await host.tap("dash");
  expect(await host.page.evaluate(() => window.cancelled)).toEqual([true, true]);

  game.relay.goOffline();
  await host.sees("reconnecting");
  hero().x = -3000;
  game.relay.recover();
  await host.seesNo("reconnecting");
  await expect.poll(() => hero().x).toBeGreaterThan(-2000);
});

test("a name is taken when its field is left, and one that will not do stays with its error", async () => {
  const game = await startGame((await createDatabase()).config);
  const phone = await game.phone({ ...ENGLISH, name: "Margaux" });
  const { page } = phone;
  const field = page.getByLabel("Your name");
  const changes = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/change") && changes.push(request.postDataJSON().changes),
  );
  await phone.open();
  await field.press("End");
  for (const key of [...Array(7).fill("Backspace"), "Enter"]) await page.keyboard.press(key);
  expect(await page.getByRole("alert").textContent()).toMatch(/1 to 32 characters\. “.Margaux.” is kept/);
  expect(await field.inputValue()).toBe("Margaux");

  const long = "Marguerite-Aliénor de Montmorency-Laval";
  await field.clear();
  await field.pressSequentially(long);
  await page.keyboard.press("Enter");
  await phone.sees(page.getByRole("alert"));
  expect(await field.inputValue()).toBe(long);

  await field.fill("Aliénor");
  await phone.tap("open-leaderboard");
  await expect.poll(async () => (await profileOf(game, phone)).name).toBe("Aliénor");
  expect(changes).toEqual([{ name: "Aliénor" }]);

  for (const tab of ["tab-hard", "tab-3"]) await phone.tap(tab);
  await page.reload();
  await expect
    .poll(() => page.locator(".board-picker [aria-pressed=true]").allTextContents())
    .toEqual(["Hard", "3"]);
  await phone.tap("back");
  await phone.sees("play-raid");
});

test("a player's own team is kept beside the ready-made ones, and a save that fails is sent until it is made", async () => {
  const game = await startGame((await createDatabase()).config);
  game.allowFailedRequests();
  const phone = await game.phone(ENGLISH);
  const { page } = phone;
  const saved = expect.poll(async () => (await profileOf(game, phone)).team.creatures);
  const [first, second, ...others] = DEFAULT_TEAM.creatures;
  await phone.open("/duel");
  for (const target of ["team-summary", "later", "preset-swift", "preset-savage", "close-team"])
    await phone.tap(target);
  await saved.toEqual(TEAM_PRESETS.savage.creatures);

  await page.reload();
  await phone.tap("challenge");
  await page.route("**/api/profile/change", (route) => route.abort());
  for (const target of ["edit-team", "undo-preset", "close-team"]) await phone.tap(target);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await expectText(phone, "team-unsaved").toBe("Your team is not saved yet. Trying again…");
    expect(await page.getByTestId("ready").isDisabled()).toBe(true);
  }
  await page.unrouteAll();
  await phone.seesNo("team-unsaved");
  await saved.toEqual([second, first, ...others]);
  expect(duelOf(phone).players[0].team.creatures).toEqual([second, first, ...others]);
});
