import { expect, test } from "vitest";
import { fetchHealth, scrapeMetrics } from "../support/metrics.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const POLLING = { timeout: 60_000 };

test("an outage shows in the health and the metrics, with what waits for its end", async () => {
  const world = await startServerWithDatabase();
  const host = await world.host();
  await world.fight(host);
  world.database.breakDown();
  await world.slay(host);
  await expect
    .poll(() => fetchHealth(world), POLLING)
    .toMatchObject([200, { status: "degraded", database: "down" }]);
  const up = 'downworld_dependency_up{dependency="database"}';
  expect(await scrapeMetrics(world)).toMatchObject({ [up]: 0, downworld_unsaved_results: 1 });
  world.database.recover();
  await world.until(() => host.reward);
  await expect.poll(() => fetchHealth(world), POLLING).toMatchObject([200, { status: "ok" }]);
  // The reward is shown before its journal file is removed.
  await expect
    .poll(() => scrapeMetrics(world), POLLING)
    .toMatchObject({ [up]: 1, downworld_unsaved_results: 0 });
});
