import { expect, test, vi } from "vitest";
import { duelHelpers } from "../../support/duel-client.ts";
import { startTestServer } from "../../support/test-server.ts";

test.each([5, -5])("a duel's countdown holds when the time of day is %i minutes off", async (minutes) => {
  const world = await startTestServer();
  const [host] = await duelHelpers(world).challenge();
  const msLeft = () => host.duel.deadline - host.feed.now();
  const before = msLeft();
  const { now } = Date;
  // Only while the phone reads it, since the server shares this process.
  const wrong = vi.spyOn(Date, "now").mockImplementation(() => now() + minutes * 60_000);
  const shown = msLeft();
  wrong.mockRestore();
  expect([before > 0, shown]).toEqual([true, before]);
});
