import { expect, onTestFinished, test } from "vitest";
import { createDatabase } from "../../support/database.ts";
import { backdateDuelStart, DuelClient } from "../../support/duel-client.ts";
import {
  countOf,
  duelChoice,
  duelOf,
  expectText,
  openSlowPhone,
  playToTheEnd,
  reachFirstTurn,
  roomOf,
  unpressableButtons,
  waitForPressable,
  weakenFighters,
} from "../support/duel.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const NAME = "<img src=x onerror=alert(1)>";
const SMALL = { width: 568, height: 320, locale: "en-GB" };
const SEEDED = { duel: { seed: 3 } };

test("two phones meet by quick match, one reloads mid-turn, and their new ratings outlive a restart", async () => {
  const database = await createDatabase();
  const game = await startGame({ ...SEEDED, ...database.config });
  game.allowFailedRequests();
  const phones = [
    await openSlowPhone(game, { ...SMALL, name: NAME }),
    await openSlowPhone(game, { name: "Isaure" }),
  ];
  const [first, second] = phones;
  for (const phone of phones) await phone.open("/duel");
  await first.tap("play-ranked");
  await first.sees(first.page.getByText("Nobody else is searching"));
  await first.page.evaluate(() => {
    const look = () => (window.sawDrop ||= document.body.textContent.includes("Connection lost"));
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await second.tap("play-ranked");
  await expectText(first, "line-up").toMatch(/^(Warrior.*Dragon.*Tidecoil.*){2}$/);
  expect(await first.page.evaluate(() => window.sawDrop)).toBe(false);
  await expectText(second, "plate-far").toContain(`${NAME}Cote 1000`);

  for (const phone of phones) await phone.tap(duelChoice(phone, 1));
  await Promise.all(phones.map(reachFirstTurn));
  const duel = duelOf(first);
  await expect.poll(() => unpressableButtons(first)).toEqual([]);
  expect(Number(await first.page.getByTestId("countdown").textContent())).toBeLessThanOrEqual(30);
  await first.tap(first.page.getByRole("button", { name: /^Sky Dive/ }));
  await expectText(first, "pending").toContain("Dragon: Sky Dive");

  // The other player is told of the absence. The choice stands, and what was played is not played again.
  const { step } = duel;
  await first.open("/bestiary");
  await expectText(second, "away").toContain(NAME);
  await first.page.goBack();
  await expectText(first, "pending").toContain("Dragon: Sky Dive");
  await first.page.reload();
  await expectText(first, "pending").toContain("Dragon: Sky Dive");
  await expectText(first, "waiting-for").toMatch(/Waiting for .Isaure/);
  expect([duel.step, await countOf(first, "duel-choice"), await countOf(first, "skip")]).toEqual([
    step,
    0,
    0,
  ]);
  await second.seesNo("away");

  duel.deadline = 0;
  await expectText(second, "missed").toContain("Encore 2 de suite");
  await expect.poll(() => first.page.getByRole("log").textContent()).toMatch(/Isaure. ran out of time/);

  backdateDuelStart(roomOf(first));
  database.breakDown();
  await Promise.all(phones.map(playToTheEnd));
  await expectText(first, "duel-result").toContain("Saving the result");
  expect(await countOf(first, "rating-change")).toBe(0);
  database.recover();

  const ratings = [];
  for (const phone of phones) {
    const change = await phone.page.getByTestId("rating-change").textContent();
    const hasWon = duel.players[duel.ending.winner].name === (phone === first ? NAME : "Isaure");
    const [, rating, sign] = /1000 → (\d+)([+−])/.exec(change);
    const outcome = await phone.page.getByTestId("duel-result").getAttribute("data-outcome");
    expect([outcome, sign, Math.sign(rating - 1000)]).toEqual(hasWon ? ["won", "+", 1] : ["lost", "−", -1]);
    expect(await countOf(phone, "reward")).toBe(Number(hasWon));
    expect(await phone.page.locator("img").count()).toBe(0);
    ratings.push(rating);
  }
  await expect.poll(() => unpressableButtons(first)).toEqual([]);

  await game.restart();
  await first.tap(first.button("Back to duels"));
  await second.tap(second.button("Retour aux duels"));
  for (const [index, phone] of phones.entries()) {
    await phone.tap("play-duel-bot");
    await expectText(phone, "plate-near").toMatch(new RegExp(`(Rating|Cote) ${ratings[index]}`));
  }
});

test("a doubles match by invitation is played through and watched, and its rematch is forfeited", async () => {
  const game = await startGame(SEEDED);
  const host = await openSlowPhone(game, { ...SMALL, name: "Hedda" });
  const guest = await openSlowPhone(game, { width: 390, height: 844, locale: "en-GB", name: NAME });
  await host.open("/duel");
  await host.tap("challenge");
  const code = await host.code();
  await guest.open(`/r/${code}`);
  await guest.tap("ready");
  await host.sees(
    host.page.getByTestId("chair").filter({ hasText: NAME }).getByText("Ready", { exact: true }),
  );
  expect(await guest.button("Doubles").isDisabled()).toBe(true);
  await host.tap(host.button("Doubles"));
  await guest.sees(guest.button("I’m ready"));
  for (const phone of [host, guest]) {
    await expect.poll(() => unpressableButtons(phone)).toEqual([]);
    await phone.tap("ready");
  }
  await Promise.all([host, guest].map(reachFirstTurn));
  await expect.poll(() => unpressableButtons(guest)).toEqual([]);

  // A slot's choice can be taken back, and a target is picked by its button or in the ring.
  const duel = duelOf(host);
  const move = (name) => host.page.getByRole("button", { name: new RegExp(`^${name}`) });
  await host.tap(move("War Cry"));
  await host.tap("choice-back");
  await host.tap(move("Riposte"));
  await host.tap(host.page.getByTestId("duel-choice").filter({ hasText: "Dragon" }));
  await host.tap(move("Sky Dive"));
  await host.sees(host.page.getByText("Sky Dive: on whom?"));
  await host.page.locator("[data-testid=battle-canvas][data-state=shown]").waitFor();
  for (let x = 320; x < 500 && !duel.currentRound.battle.teams[0].choices; x += 20)
    await host.page.touchscreen.tap(x, 160);
  await expectText(host, "pending").toMatch(
    /Warrior: Riposte on Dragon · Dragon: Sky Dive on (Warrior|Dragon)/,
  );

  weakenFighters(duel);
  await Promise.all([host, guest].map(playToTheEnd));
  expect([duel.format, duel.ending.reason]).toEqual(["doubles", "knockout"]);
  await expectText(host, "duel-result").toMatch(/whole team is knocked out.*Unrated duel/);

  await host.tap("rematch");
  await expectText(guest, "duel-result").toMatch(/Hedda. wants a rematch/);
  expect(duel.stage).toBe("over");
  await guest.tap("rematch");
  await guest.sees("line-up");

  const watcher = await openSlowPhone(game, SMALL);
  await watcher.open(`/watch/${code}`);
  await expectText(watcher, "spectating").toContain("Both players are choosing");
  await watcher.tap(watcher.page.getByTestId("team-0").getByRole("button").first());
  await expectText(watcher, "fighter-sheet").toContain("Its moves stay hidden");
  expect(await countOf(watcher, "duel-choice")).toBe(0);

  // The back button asks first, since leaving is a forfeit.
  await host.page.evaluate(() => history.back());
  await host.sees(host.page.getByText("Forfeit this duel?"));
  expect([duel.stage, duelOf(host)]).toEqual(["battle", duel]);
  await host.tap("confirm");
  await expectText(watcher, "duel-result").toMatch(/onerror=alert\(1\)>. wins.Hedda. has forfeited/);
  await host.tap("to-lobby");
  await host.sees("duel-lobby");
  await expectText(guest, "duel-result").toMatch(/Hedda. has left/);
  for (const { page } of [guest, watcher]) expect(await page.locator("img").count()).toBe(0);

  // The table is now the guest's, who can send the next comer away.
  await guest.tap(guest.button("Back to the table"));
  await guest.sees("duel-table");
  const comer = new DuelClient(game.relay.origin, { kind: "join", code });
  onTestFinished(() => comer.unload());
  await guest.tap(guest.page.getByRole("button", { name: /^Remove .Ayla/ }));
  await guest.tap(guest.button("Ban?"));
  await expect.poll(() => comer.failure).toBe("removed");
});

test("one tap starts a duel against a bot, which is played by keyboard and told to a screen reader", async () => {
  const game = await startGame(SEEDED);
  game.allowFailedRequests();
  const phone = await openSlowPhone(game, { ...SMALL, sounds: true });
  const { page } = phone;
  const focused = () => expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel));
  const press = (key) => page.keyboard.press(key);
  await phone.open("/duel");
  await phone.tap("play-duel-bot");
  await focused().toMatch(/^Warrior, Stone\. 1880 of 1880 health\./);
  await press("ArrowRight");
  await focused().toMatch(/^Dragon, Fire\./);

  // A tab that was hidden does not play what it has missed. The page watches, since the playback is brief.
  await page.evaluate(() => {
    const isPlaying = () => document.querySelector("[data-testid=skip]") !== null;
    new MutationObserver((_changes, observer) => {
      if (!isPlaying()) return;
      observer.disconnect();
      document.dispatchEvent(new Event("visibilitychange"));
      setTimeout(() => (window.hasCaughtUp = !isPlaying()));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await press("Enter");
  await expect.poll(() => page.evaluate(() => window.hasCaughtUp)).toBe(true);
  await focused().toMatch(/^Take Off, Neutral\..*Strength \+2\./);
  await press("5");
  await phone.sees(page.getByText("Who replaces Dragon?"));
  await press("Escape");
  await focused().toMatch(/^Take Off/);
  await press("i");
  await expectText(phone, "fighter-sheet").toContain("Resists 50% of every blow");
  await press("Escape");
  await focused().toMatch(/^Take Off/);

  // A choice that is lost with its socket is asked for again.
  game.relay.discard();
  await press("2");
  await phone.sees("waiting-for");
  game.relay.cut();
  game.relay.recover();
  await focused().toMatch(/^Take Off/);
  expect(duelOf(phone).currentRound.battle.turn).toBe(1);

  // What a button promises is what the log then tells.
  const [, damage] = /About (\d+) damage to Warrior, weak/.exec(
    await duelChoice(phone, 2).getAttribute("aria-label"),
  );
  await press("3");
  await expect
    .poll(() => page.getByRole("log").textContent())
    .toContain(`The foe’s Warrior takes only ${damage} damage: Fire is weak against Stone.`);

  weakenFighters(duelOf(phone));
  while ((await waitForPressable(phone, ["duel-result", "skip", "duel-choice"])).id !== "duel-result") {
    await press("Enter");
    await phone.pause();
  }
  expect(await page.evaluate(() => document.activeElement.textContent)).toMatch(/^(Victory!|Defeat)$/);
  await press("l");
  await expectText(phone, "battle-log").toMatch(
    /^The sun shines, at 28\s°C\.Your Dragon steps in\..*nobody left: you (win!|lose\.)$/,
  );
  await press("Escape");
  for (const key of ["ArrowRight", "ArrowLeft", "Enter"]) await press(key);
  await phone.sees("duel-lobby");
});

test("after a no-show the search starts again, and in time offers a bot", async () => {
  const game = await startGame(SEEDED);
  const phone = await openSlowPhone(game, SMALL);
  const scripts = [];
  phone.page.on("request", (request) => scripts.push(request.url()));
  await phone.open("/duel");
  await phone.sees("play-ranked");
  expect(scripts.filter((url) => url.includes("duel-screen"))).toEqual([]);

  const ghost = new DuelClient(game.relay.origin, { kind: "queue" });
  ghost.link.options.onReconnecting = () => ghost.unload();
  onTestFinished(() => ghost.unload());
  await phone.tap("play-ranked");
  await phone.sees("duel-arrival");
  duelOf(phone).deadline = 0;
  await phone.sees("stood-up");
  await phone.sees(phone.page.getByText("Nobody else is searching"));
  expect(new URL(phone.page.url()).pathname).toBe("/duel");

  await phone.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 15_000;
  });
  await phone.tap("bot-offer");
  await expectText(phone, "plate-far").toContain("Bot · Normal");
  expect(duelOf(phone).policy.kind).toBe("bot");
});

test("on a server that is about to restart, a duel's result says so and offers no rematch", async () => {
  const game = await startGame(SEEDED);
  game.allowFailedRequests();
  const phone = await openSlowPhone(game, SMALL);
  await phone.open("/duel");
  await phone.tap("play-duel-bot");
  await reachFirstTurn(phone);
  void game.server.drain();
  await phone.page.evaluate(() => history.back());
  await phone.tap("confirm");
  await expectText(phone, "duel-result").toContain("the server is about to restart");
  expect(await countOf(phone, "rematch")).toBe(0);
});
