import { expect, test } from "vitest";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { CHEST_DROP_TICKS } from "../../../shared/view/raid-frame.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { joinHeadless, startFight } from "../support/headless-players.ts";
import { partyAt } from "../../support/rooms.ts";

const startGame = useGame();
const SMALL = { width: 667, height: 375, locale: "en-GB", name: "Ayla" };

test("a host steps the bots with quick taps, is not made to ban by a double tap, and undoes a removal", async () => {
  const game = await startGame();
  const { host, code, room } = await game.hosting(SMALL);
  const friend = await joinHeadless(game, RaidClient, { kind: "join", code }, "Ayla");
  await host.tap(host.button("Pings and emotes"));
  await host.sees(host.button("Help!"));
  await host.page.goBack();
  await host.seesNo(host.button("Help!"));

  await host.tap(host.button("Party"));
  await host.burst(await host.centreOf(host.button("Add a bot")), 3, 150);
  await expect.poll(() => room.raid.heroes.length).toBe(5);
  for (const button of ["tab-people", "manage"]) await host.tap(button);
  await host.burst(await host.centreOf("remove"), 2, 150);
  await host.sees(host.page.getByText("Sure?"));
  expect(friend.status).toBe("playing");
  await host.tap("remove");
  await host.sees("readmit");
  expect(await unreadableTexts(host)).toEqual([]);
  await host.tap("readmit");
  await expect.poll(() => partyAt(code).members[1].status).toBe("member");
});

test("a player is warned before they are idle, keeps their share, and reads who left", async () => {
  const game = await startGame();
  const { host, code, room, hero } = await game.hosting(SMALL);
  const friend = await joinHeadless(game, RaidClient, { kind: "join", code }, "Bren");
  await host.sees(host.page.locator(".party li", { hasText: "Bren" }));
  expect(await unreadableTexts(host)).toEqual([]);
  await startFight(room);
  friend.link.leave();
  await expect.poll(() => hero(1).gone).toBe(true);

  const warning = host.page.getByTestId("idle-warning");
  await host.glimpses("Still there?", () =>
    Object.assign(hero(), { damage: 1, ticksToIdle: secondsToTicks(10) }),
  );
  hero().ticksToIdle = 0;
  await host.sees(warning.getByText("You are idle"));
  expect(await unreadableTexts(host)).toEqual([]);

  room.raid.boss.fighter.die();
  await host.sees("victory");
  await host.tap("chest");
  await host.sees("reward");
  await host.sees(host.page.getByRole("row", { name: /Bren Left/ }));
  expect(await host.page.getByTestId("no-record").textContent()).toMatch(
    /^No record: .Bren. left mid-fight$/,
  );
  expect(await unreadableTexts(host)).toEqual([]);
});

test("taps that begin before the chest has landed open it, and press nothing on the scoreboard", async () => {
  const game = await startGame();
  const { host, room, hero } = await game.hosting(SMALL);
  await startFight(room);
  room.raid.boss.fighter.die();
  const chest = await host.centreOf("chest");
  room.raid.stageTick = room.raid.tick + 100 * CHEST_DROP_TICKS;
  await host.seesNo("chest");
  await host.burst(chest, 12, 400, () => (room.raid.stageTick = 0));
  await host.sees("again");
  expect([hero().openedChest, hero().wantsAgain]).toEqual([true, false]);
});

test("a record's replay opens from a sleeping raid, keeps the seat, and leads back to the hero", async () => {
  const game = await startGame();
  const { host, room, hero } = await game.hosting(SMALL);
  await startFight(room);
  hero().damage = 1;
  room.raid.boss.fighter.die();
  await expect.poll(() => room.state.room.replayId).not.toBe("");
  await host.tap("chest");
  await host.tap("again");
  await host.sees(host.page.locator("[data-stage=sleeping]"));
  await host.tap("open-hero");
  await host.tap("tab-records");
  await host.tap("replay-link");
  await host.seesNo("raid-hud");

  const { activity } = room.seats.all[0];
  await expect.poll(() => hero().silentTicks).toBeGreaterThan(secondsToTicks(1));
  const { heardAt } = activity;
  await expect.poll(() => activity.heardAt).toBeGreaterThan(heardAt);
  expect(host.page.url()).toContain("/replay/");
  await host.page.goBack();
  await host.sees("tab-records");
});
