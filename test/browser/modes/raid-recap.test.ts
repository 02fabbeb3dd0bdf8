import { expect, test } from "vitest";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { isLongAway } from "../../../shared/raid/absence.ts";
import { recordWound } from "../../../shared/raid/recap.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { expectText, unreadableTexts } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { expectPath, joinHeadless, startFight } from "../support/headless-players.ts";

const startGame = useGame();

test("a fall is explained, and its recap outlasts the next round's start, a replay and a reload", async () => {
  const game = await startGame();
  const { host, code, room, hero } = await game.hosting({ locale: "en-GB", name: "Ayla" });
  const friend = await joinHeadless(game, RaidClient, { kind: "join", code }, "Bren");
  await startFight(room);
  room.raid.boss.action.endTick = Infinity;
  Object.assign(hero(), { x: 9000, damage: 1234, healing: 56, played: 7 });
  const health = hero().fighter.getHealth();
  hero().fighter.die();
  recordWound(room.raid, hero(), "ring", health);
  await expectText(host, "fall-cause").toBe("Wave of Rage Dash through the wave");
  room.raid.boss.fighter.die();
  await host.sees("chest");

  friend.send("again");
  await expect.poll(() => room.raid.againTick).toBeGreaterThan(0);
  room.raid.againTick = room.raid.tick + secondsToTicks(3);
  await expectText(host, "next-round").toBe("The next round has begun");
  await host.tap("chest");
  await host.sees("reward");
  const row = host.page.getByRole("row", { name: /Ayla/ });
  await host.sees(row);
  expect(await row.getByRole("cell").allTextContents()).toEqual([
    ...["1,234", String(health), "56", "0", "7", "0", "0", "1"],
    ...["Wave of Rage", "Wrecking Ball most damage dealt"],
  ]);
  expect(await unreadableTexts(host)).toEqual([]);

  await host.tap(host.page.getByRole("button", { name: /Why you fell/ }));
  await expectPath(host).toMatch(new RegExp(`^/replay/${room.state.room.replayId}\\?.*hero=0`));
  await host.sees(host.page.locator("[data-camera=hero-0]"));
  await startFight(room);
  await expectText(host, "next-round").toBe("The others are fighting");
  await host.page.goBack();
  await host.sees(row);
  await host.page.reload();
  await host.sees(row);
  await host.sees("reward");
  expect([room.raid.setup.round, isLongAway(hero()), hero().inFight]).toEqual([1, true, false]);

  await host.tap("again");
  await host.sees("attack");
  await expect.poll(() => isLongAway(hero())).toBe(false);
});
