import { expect, test } from "vitest";
import { healthOf, scrape } from "../support/metrics.ts";
import { startSavedWorld } from "../support/saved-world.ts";

const PATIENTLY = { timeout: 60_000 };

test("an outage shows in the health and the metrics, with what waits for its end", async () => {
  const world = await startSavedWorld();
  const host = await world.host();
  await world.fight(host);
  world.database.breakDown();
  await world.slay(host);
  await expect
    .poll(() => healthOf(world), PATIENTLY)
    .toMatchObject([200, { status: "degraded", database: "down" }]);
  const up = 'downworld_dependency_up{dependency="database"}';
  expect(await scrape(world)).toMatchObject({ [up]: 0, downworld_unsaved_results: 1 });
  world.database.mend();
  await world.until(() => host.reward);
  await expect.poll(() => healthOf(world), PATIENTLY).toMatchObject([200, { status: "ok" }]);
  expect(await scrape(world)).toMatchObject({ [up]: 1, downworld_unsaved_results: 0 });
});
