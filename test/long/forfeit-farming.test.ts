import { expect, test } from "vitest";
import { SOCKET_RATE_LIMITS } from "../../shared/protocol/limits.ts";
import { duelHelpers } from "../support/duel-client.ts";
import { callProfileApi } from "../support/guests.ts";
import { startTestServer } from "../support/test-server.ts";

test("200 forfeits in one private duel give nothing", async () => {
  const world = await startTestServer({ stepMs: 50 });
  const players = await duelHelpers(world).table();
  const [farmer, friend] = players;
  for (let round = 1; round <= 200; round++) {
    for (const player of players) player.send("ready", { ready: true });
    await world.until(() => friend.duel.round === round);
    friend.send("forfeit");
    await world.until(() => farmer.duel.round === round && farmer.reward);
    await world.advance(1000 / SOCKET_RATE_LIMITS.rematches.perSecond);
  }
  expect(farmer.reward).toMatchObject({ unpaid: "no-fight" });
  expect(await world.settle(callProfileApi(world.origin, farmer))).toMatchObject({
    level: 1,
    xp: 0,
    gold: 0,
  });
});
