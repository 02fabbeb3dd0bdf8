import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cluster } from "../../../server/cluster/cluster.ts";
import { healthReport as judge } from "../../../server/ops/health.ts";
import { duelHelpers } from "../../support/duel-client.ts";
import { fetchHealth, scrapeMetrics } from "../../support/metrics.ts";
import { startTestServer } from "../../support/test-server.ts";

const growth = (before, after, name) => after[name] - (before[name] ?? 0);

test("metrics count rooms, people, ticks, refusals and matches", async () => {
  const world = await startTestServer();
  const before = await scrapeMetrics(world);
  const host = await world.host();
  const guest = await world.join(host.code);
  await world.watch(host.code);
  const [duellist] = await duelHelpers(world).challenge();
  duellist.send("forfeit");
  guest.send("start");
  await world.join("BBBBBB");
  await world.until(() => guest.refusals.length > 0 && duellist.duel.stage === "over");
  host.send("remove", { seat: guest.seat });
  await world.until(() => guest.failure);
  await world.advance(100);

  const { tick } = world.raidOf(host);
  const after = await scrapeMetrics(world);
  expect(after).toMatchObject({
    'downworld_rooms{type="raid"}': 1,
    'downworld_rooms{type="duel"}': 1,
    'downworld_rooms{type="wilds"}': 0,
    downworld_players: 3,
    downworld_spectators: 1,
    process_cpu_seconds_total: expect.any(Number),
    process_resident_memory_bytes: expect.any(Number),
    nodejs_eventloop_lag_p99_seconds: expect.any(Number),
  });
  const grown = {
    'downworld_tick_seconds_count{type="raid"}': tick,
    'downworld_matches_ended_total{type="duel"}': 1,
    'downworld_refusals_total{of="message",reason="not-host"}': 1,
    'downworld_refusals_total{of="request",reason="no-such-room"}': 1,
    'downworld_refusals_total{of="socket",reason="removed"}': 1,
  };
  for (const [name, by] of Object.entries(grown)) expect(growth(before, after, name), name).toBe(by);

  const manual = readFileSync("docs/host/operations.md", "utf8");
  const names = Object.keys(after).map(
    (name) => /^downworld_\w+?(?=(_bucket|_sum|_count)?(\{|$))/.exec(name)?.[0],
  );
  expect(names.filter((name) => name && !manual.includes(`\`${name}`))).toEqual([]);
});

test("socket bytes are those that crossed the wire, and stay counted once the socket has closed", async () => {
  const world = await startTestServer();
  const relay = await world.relay();
  const player = await world.host({ via: relay });
  const count = async () => {
    const figures = await scrapeMetrics(world);
    const [up, down] = ["in", "out"].map(
      (way) => figures[`downworld_socket_bytes_total{direction="${way}"}`],
    );
    return { up, down, wire: { ...relay.bytes } };
  };
  const first = await count();
  await world.advance(1000);
  const second = await count();
  for (const way of ["up", "down"]) {
    expect(second[way]).toBeGreaterThan(first[way]);
    expect(second[way] - first[way]).toBe(second.wire[way] - first.wire[way]);
  }
  player.unload();
  relay.cut();
  await world.until(() => world.roomOf(player).clients.length === 0);
  const last = await count();
  expect([last.up >= second.up, last.down >= second.down]).toEqual([true, true]);
});

test("metrics have a port of their own, which serves nothing else and closes with the server", async () => {
  const world = await startTestServer();
  const statusOf = async (port, path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
  expect(await statusOf(world.port, "/metrics")).toBe(404);
  expect(await statusOf(world.metricsPort, "/metrics")).toBe(200);
  expect(await statusOf(world.metricsPort, "/api/live")).toBe(404);
  await world.stop();
  await expect(statusOf(world.metricsPort, "/metrics")).rejects.toThrow("fetch failed");
});

test("unless the host asks, they have none", async () => {
  const world = await startTestServer({ metricsPort: undefined });
  expect([world.metricsPort, (await fetch(`${world.origin}/metrics`)).status]).toEqual([undefined, 404]);
});

test("health is 200 while draining, and is degraded without Redis", async () => {
  const world = await startTestServer();
  expect(await fetchHealth(world)).toEqual([200, { status: "ok", database: "up", redis: "none", load: 0 }]);
  cluster.drain();
  expect(await fetchHealth(world)).toMatchObject([200, { status: "draining" }]);
  expect((await scrapeMetrics(world)).downworld_draining).toBe(1);
  expect(judge({ store: { isUp: true }, cluster: { redis: "down", load: cluster.load } }).status).toBe(
    "degraded",
  );
});
