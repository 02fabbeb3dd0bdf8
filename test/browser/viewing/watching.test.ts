import { expect, test } from "vitest";
import { MAX_SPECTATORS } from "../../../shared/protocol/limits.ts";
import { DuelClient } from "../../support/duel-client.ts";
import { HOSTILE_NAMES } from "../../support/guests.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { countOf, expectText, openSlowPhone, unpressableButtons } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { expectPath, joinHeadless, roomAt, startFight } from "../support/headless-players.ts";

const startGame = useGame();
const SMALL = { width: 568, height: 320, locale: "en-GB" };

test("from the live list into a raid: cheering, muting, a seat taken and given up, and the replay", async () => {
  const game = await startGame({ fillsTo: 0 });
  game.allowFailedRequests();
  const [player, fan] = await Promise.all([
    openSlowPhone(game, { ...SMALL, name: HOSTILE_NAMES[0] }),
    openSlowPhone(game, SMALL),
  ]);
  await Promise.all([player.open(), fan.open()]);
  await fan.tap("open-watch");
  await fan.sees("no-matches");
  await player.tap("play-raid");
  const { code, room } = await game.raidOf(player);
  await startFight(room);
  await expectText(fan, "live-raid").toContain(`Phase 1 · Boss at 100% 0${HOSTILE_NAMES[0]}`);

  await fan.tap("live-raid");
  await fan.sees(fan.page.locator("[data-testid=spectating][data-stage=fighting]"));
  await expectText(player, "audience").toContain("1");
  for (const phone of [fan, player]) expect(await unpressableButtons(phone)).toEqual([]);

  // The buttons rest before the server would refuse.
  await fan.page.evaluate(async () => {
    for (let taps = 0; taps < 6; taps++) document.querySelector("[data-testid=cheer-clap]").click();
  });
  await fan.sees(fan.page.locator("[data-testid=cheer-fire]:disabled"));
  await expectText(player, "cheered-clap").toBe("3");
  expect(await fan.page.getByText("Not so fast!").count()).toBe(0);
  await player.tap("audience");
  await fan.page.getByTestId("cheer-fire").tap();
  await fan.sees("cheered-fire");
  expect(await countOf(player, "cheered-fire")).toBe(0);
  expect(await player.page.evaluate(() => JSON.parse(localStorage["downworld.settings"]).cheers)).toBe(false);

  await fan.tap("take-seat");
  await fan.sees("attack");
  await expectPath(fan).toBe(`/r/${code}`);
  await player.seesNo("audience");
  for (const phone of [player, fan]) {
    await phone.tap(phone.button("Menu"));
    await phone.tap("stay-to-watch");
    await phone.sees("spectating");
  }
  await expect
    .poll(() => [roomAt(code), room.seats.all.length, room.state.room.spectators])
    .toEqual([room, 0, 2]);
  await expectPath(fan).toBe(`/watch/${code}`);
  await player.page.reload();
  await player.tap("take-seat");
  await player.sees("attack");
  await fan.page.goBack();
  await fan.sees("live-list");

  // The replay keeps the seat, and gives way to the next round.
  const friend = await joinHeadless(game, RaidClient, { kind: "join", code });
  room.raid.boss.fighter.die();
  await player.tap("chest");
  await player.sees(player.page.locator("[data-testid=watch-replay]:enabled"));
  expect(await unpressableButtons(player)).toEqual([]);
  await player.tap("again");
  const sockets = room.clients.map(({ sessionId }) => sessionId);
  await player.tap("watch-replay");
  await expectPath(player).toMatch(new RegExp(`^/replay/${room.state.room.replayId}(\\?t=\\d+)?$`));
  await player.sees(player.page.getByText("A rematch is waiting for you"));
  // A replay opens on a banner, which stands just above the bottom 28% of the screen.
  const toastTop = await player.page.evaluate(
    () => document.querySelector(".toast").getBoundingClientRect().top,
  );
  expect(toastTop).toBeGreaterThan(0.72 * SMALL.height);
  friend.send("again");
  await player.sees("attack");
  await expectPath(player).toBe(`/r/${code}`);
  expect(room.clients.map(({ sessionId }) => sessionId)).toEqual(sockets);
});

test("a duel is watched from its table to its result, and a watch key offers no seat", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const host = await joinHeadless(
    game,
    DuelClient,
    { kind: "duel", opponent: "anyone", format: "singles" },
    "Hedda",
  );
  const { code, watchKey } = host.grant;
  const phone = await openSlowPhone(game, { ...SMALL, name: "Ylva" });
  await phone.open(`/watch/${watchKey}`);
  await phone.sees("cheer-clap");
  expect(await countOf(phone, "take-seat")).toBe(0);
  expect(await phone.page.content()).not.toContain(code);

  const french = await openSlowPhone(game, { ...SMALL, locale: "fr-FR" });
  await french.open(`/watch/${code}`);
  await french.sees("take-seat");
  await expect.poll(() => unpressableButtons(french)).toEqual([]);
  await french.context.close();

  const rival = await joinHeadless(game, DuelClient, { kind: "join", code }, "Bjorn");
  await phone.tap("back");
  await phone.page.getByRole("textbox", { name: "Game code" }).fill("12");
  await phone.tap(phone.button("Watch"));
  await phone.sees(phone.page.getByRole("alert").getByText("A code has 5"));
  for (const player of [host, rival]) player.send("ready", { ready: true });
  await expectText(phone, "live-duel").toMatch(/Singles.*Hedda.*Bjorn/);
  expect(await phone.page.getByTestId("live-duel").getAttribute("href")).toBe(`/watch/${watchKey}`);

  await phone.open(`/r/${code}`);
  await phone.sees(phone.page.getByText("This game is full"));
  const { audience } = roomAt(code);
  const crowd = Array.from({ length: MAX_SPECTATORS }, (_, index) => `crowd ${index}`);
  for (const sessionId of crowd) audience.admit({ role: "spectator", sessionId }, Infinity);
  await phone.tap(phone.button("Watch"));
  await phone.sees(phone.page.getByText(`A game takes ${MAX_SPECTATORS} spectators at most`));
  for (const sessionId of crowd) audience.arrivalDeadlines.delete(sessionId);
  await phone.tap(phone.button("Try again"));
  await expectText(phone, "spectating").toContain("Both players are choosing");
  await phone.tap("cheer-heart");
  await expect.poll(() => rival.messages).toContainEqual(["cheers", { heart: 1 }]);

  host.link.leave();
  await expectText(phone, "duel-result").toMatch(/^.Bjorn. wins.Hedda. has/);
  await phone.sees(phone.page.locator("[data-testid=watch-replay]:enabled"));
  expect(await unpressableButtons(phone)).toEqual([]);
  await phone.tap("watch-replay");
  await expectPath(phone).toMatch(/^\/replay\/\w{12}(\?t=\d+)?$/);
  await phone.page.goBack();

  await phone.tap("take-seat");
  await phone.tap("ready");
  rival.send("ready", { ready: true });
  await phone.sees("duel-hud");
  rival.send("forfeit");
  await phone.sees("duel-result");
  await phone.tap("menu");
  await phone.tap("stay-to-watch");
  await expectText(phone, "duel-result").toMatch(/^.Ylva. wins/);
  await expect.poll(() => rival.duel.players.map(({ gone }) => gone)).toEqual([true, false]);
});
