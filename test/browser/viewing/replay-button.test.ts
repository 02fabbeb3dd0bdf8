import { expect, test } from "vitest";
import { useGame } from "../support/game.ts";

const startGame = useGame();

/** Runs in the page: the button's wait ends only in `giveUp`. */
function waitByHand() {
  const { setTimeout } = window;
  window.setTimeout = (task, ms) => (ms === 20_000 ? void (window.giveUp = task) : setTimeout(task, ms));
}

test("a replay that is never stored is said to be missing, and one that comes late still opens", async () => {
  const game = await startGame();
  const { host, room } = await game.hosting({ beforeLoad: waitByHand });
  room.pending.push({ type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  room.raid.boss.fighter.die();
  await host.tap("chest");
  await expect.poll(() => room.state.room.replayId).not.toBe("");
  const { replayId } = room.state.room;
  room.state.room.replayId = "";
  await host.sees(host.page.locator("[data-testid=watch-replay]:disabled"));

  await host.page.waitForFunction(() => window.giveUp);
  await host.page.evaluate(() => window.giveUp());
  await host.sees(host.button("Replay indisponible"));
  room.state.room.replayId = replayId;
  await host.tap(host.button("Revoir le combat"));
  await host.page.waitForURL(`**/replay/${replayId}`);
});
