import { expect, onTestFinished, test, vi } from "vitest";
import { askProfile, newGuest } from "../support/guests.ts";
import { healthOf, scrape } from "../support/metrics.ts";
import { profileCommand } from "../support/operator.ts";
import { Player } from "../support/player.ts";
import { startTopology } from "./support/topology.ts";

const until = (condition) => vi.waitUntil(condition, 60_000);

test("without Redis, each process says that it is degraded, and a ban still empties seats on both", async () => {
  const { origin, games, redis, databaseUrl, redisUrl } = await startTopology();
  const guest = newGuest("Rude");
  await askProfile(origin, guest, "/change", { changes: {} });
  const players = [];
  while (new Set(players.map(({ grant }) => grant.reservation.processId)).size < games.length) {
    const player = new Player(origin, { kind: "host" }, guest);
    onTestFinished(() => player.unload());
    await until(() => player.hero ?? player.failure);
    expect(player.failure).toBeUndefined();
    players.push(player);
  }
  const figures = await Promise.all(games.map(scrape));
  expect(figures[0].downworld_players + figures[1].downworld_players).toBe(players.length);

  await redis.stop();
  for (const game of games) {
    await until(async () => (await healthOf(game))[1].status !== "ok");
    expect(await healthOf(game)).toMatchObject([200, { status: "degraded", database: "up", redis: "down" }]);
    expect((await scrape(game))['downworld_dependency_up{dependency="redis"}']).toBe(0);
  }
  const database = { settings: { DATABASE_URL: databaseUrl } };
  const [id] = /^[\da-f-]{36}/m.exec(await profileCommand(database, "find", "Rude"));
  await profileCommand(database, "ban", id);
  await until(() => players.every(({ failure }) => failure));
  expect(players.map(({ failure }) => failure)).toEqual(players.map(() => "banned"));

  const log = JSON.stringify(games.map(({ output }) => output));
  expect(log).toContain("a profile was moderated");
  for (const { password, host } of [new URL(databaseUrl), new URL(redisUrl)])
    for (const secret of [password, host, guest.token]) expect(log).not.toContain(secret);
});
