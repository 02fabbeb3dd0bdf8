import { expect, onTestFinished, test, vi } from "vitest";
import { runProfileCommand } from "../support/admin.ts";
import { callProfileApi, newGuest } from "../support/guests.ts";
import { fetchHealth, scrapeMetrics } from "../support/metrics.ts";
import { RaidClient } from "../support/raid-client.ts";
import { startTopology } from "./support/topology.ts";

const until = (condition) => vi.waitUntil(condition, 60_000);

test("without Redis, each process says that it is degraded, and a ban still empties seats on both", async () => {
  const { origin, games, redis, databaseUrl, redisUrl } = await startTopology();
  const guest = newGuest("Rude");
  await callProfileApi(origin, guest, "/change", { changes: {} });
  const players = [];
  while (new Set(players.map(({ grant }) => grant.reservation.processId)).size < games.length) {
    const player = new RaidClient(origin, { kind: "host" }, guest);
    onTestFinished(() => player.unload());
    await until(() => player.hero ?? player.failure);
    expect(player.failure).toBeUndefined();
    players.push(player);
  }
  const figures = await Promise.all(games.map(scrapeMetrics));
  expect(figures[0].downworld_players + figures[1].downworld_players).toBe(players.length);

  await redis.stop();
  for (const game of games) {
    await until(async () => (await fetchHealth(game))[1].status !== "ok");
    expect(await fetchHealth(game)).toMatchObject([
      200,
      { status: "degraded", database: "up", redis: "down" },
    ]);
    expect((await scrapeMetrics(game))['downworld_dependency_up{dependency="redis"}']).toBe(0);
  }
  const database = { settings: { DATABASE_URL: databaseUrl } };
  const [id] = /^[\da-f-]{36}/m.exec(await runProfileCommand(database, "find", "Rude"));
  await runProfileCommand(database, "ban", id);
  await until(() => players.every(({ failure }) => failure));
  expect(players.map(({ failure }) => failure)).toEqual(players.map(() => "banned"));

  const log = JSON.stringify(games.map(({ output }) => output));
  expect(log).toContain("a profile was moderated");
  for (const { password, host } of [new URL(databaseUrl), new URL(redisUrl)])
    for (const secret of [password, host, guest.token]) expect(log).not.toContain(secret);
});
