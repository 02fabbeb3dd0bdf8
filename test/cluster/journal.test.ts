import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/engine.ts";
import { expectSavedOnce, journalText, waitForUnsavedResults, winThroughOutage } from "../support/outage.ts";
import { weakYetiServer } from "../support/process.ts";
import { nearCampContentDir } from "../support/wilds-client.ts";
import { loggedErrors } from "./support/checks.ts";
import { startTopology } from "./support/topology.ts";

test("compose's games, killed in an outage and started together, save each result once", async () => {
  const { origin, games, postgres, dataDir, databaseUrl } = await startTopology({
    nodeArgs: weakYetiServer(),
    settings: { CONTENT_DIR: nearCampContentDir() },
  });
  const guests = await winThroughOutage(origin, () => postgres.stop());
  await waitForUnsavedResults(() => journalText(dataDir));
  await Promise.all(games.map((game) => game.stop("SIGKILL")));

  await postgres.start();
  await Promise.all(games.map((game) => game.start()));
  await expect.poll(() => journalText(dataDir), { timeout: 60_000 }).toBe("");
  const store = await openDatabase({ databaseUrl });
  onTestFinished(() => store.close());
  await expectSavedOnce(store, guests);
  expect(games.flatMap(loggedErrors)).toEqual([]);
}, 240_000);
