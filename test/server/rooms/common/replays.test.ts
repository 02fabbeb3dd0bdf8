import { expect, test, vi } from "vitest";
import { ReplaySaver } from "../../../../server/results/replay-saver.ts";
import { inflate } from "../../../../server/util/inflate.ts";
import { Random } from "../../../../shared/math/random.ts";
import { unpackReplay } from "../../../../shared/replay/read.ts";
import { verifyReplay } from "../../../../shared/replay/verify.ts";
import { duelHelpers } from "../../../support/duel-client.ts";
import { BAD_NETWORK } from "../../../support/relay.ts";
import { downloadReplay } from "../../../support/replays.ts";
import { startTestServer } from "../../../support/test-server.ts";

const replayIdOf = (visitor) => visitor.room.state.room.replayId;

async function replayFor(world, visitor) {
  await world.until(() => replayIdOf(visitor), 120_000);
  return verifyReplay(await downloadReplay(world, replayIdOf(visitor)), inflate);
}

test("a lost raid has its replay, and so has the rematch that everyone walks out of", async () => {
  const keep = vi.spyOn(ReplaySaver.prototype, "keep");
  const world = await startTestServer({
    stepMs: 11,
    raid: { fillsTo: 0, tuning: { bossHealth: 100, bossStrength: 5000 } },
  });
  const player = await world.quick({ via: await world.relay(BAD_NETWORK) });
  player.intent = { heading: 192, throttle: 15, buttons: 0 };
  const lost = await replayFor(world, player);
  expect([lost.status, lost.replay.result.outcome]).toEqual(["verified", "lost"]);
  expect(lost.replay.frameAt(Infinity).heroes).toMatchObject([{ name: "Ayla", health: 0 }]);

  player.send("again");
  await world.until(() => player.frame.round === 1 && player.frame.stage === "fighting");
  player.link.leave();
  await world.until(() => keep.mock.calls.length === 2);
  const { status, replay } = verifyReplay(
    await downloadReplay(world, await world.settle(keep.mock.results[1].value)),
    inflate,
  );
  expect([status, replay.result.outcome, replay.frameAt(0).round]).toEqual(["verified", "abandoned", 1]);
});

test("a rematch with a bot, an absentee and a player who leaves verifies, and names the one who left", async () => {
  const world = await startTestServer({ stepMs: 30, raid: { tuning: { bossHealth: 3, bossStrength: 1 } } });
  const host = await world.host();
  const [sleeper, leaver] = [await world.join(host.code), await world.join(host.code, { name: "Bren" })];
  sleeper.freeze();
  host.send("addBot");
  await world.until(() => host.frame.heroes.some(({ absent }) => absent), 25_000);
  host.send("start");
  await world.until(() => host.frame.stage === "fighting");
  world.raidOf(host).boss.fighter.die();
  await world.until(() => host.frame.stage === "won");
  for (const player of [host, leaver]) player.send("again");
  await world.until(() => host.frame.round === 1);
  host.send("start");
  await world.until(() => host.frame.stage === "fighting");
  leaver.link.leave();
  await world.until(() => host.frame.stage === "won", 60_000);
  const { status, replay } = await replayFor(world, host);
  expect([status, replay.frameAt(0).round]).toEqual(["verified", 1]);
  expect(replay.frameAt(Infinity).departed).toMatchObject([{ name: "Bren" }]);
});

test("a duel's replay appears only at its end, and holds what a spectator saw through a player's drop", async () => {
  const keep = vi.spyOn(ReplaySaver.prototype, "keep");
  const world = await startTestServer({ stepMs: 11 });
  const { challenge, enter, playOut, asked } = duelHelpers(world);
  const relay = await world.relay(BAD_NETWORK);
  const players = await challenge("doubles", { via: relay });
  const spectator = await enter({ kind: "watch", code: players[0].code });
  const views = new Map();
  world.afterEachStep(() => {
    const { duel, log, battle } = spectator.view;
    if (duel.round === 1) views.set(log.length, battle);
    if (duel.round === 1 && keep.mock.calls.length > 0)
      expect(world.roomOf(spectator).duel.ending).toBeDefined();
  });
  relay.cut();
  await world.until(() => players[1].status === "reconnecting");
  await world.until(() => players[1].status === "playing");
  await playOut(...players);

  const { status, replay } = await replayFor(world, spectator);
  expect([status, replay.log, replay.result]).toEqual([
    "verified",
    spectator.view.log,
    spectator.duel.ending,
  ]);
  expect(replay.players.map(({ name }) => name)).toEqual(["Ayla", "Brand"]);
  expect(views.size).toBeGreaterThan(4);
  for (const [length, view] of views) expect(JSON.parse(JSON.stringify(replay.viewAt(length)))).toEqual(view);

  for (const player of players) player.send("ready", { ready: true });
  await asked(...players);
  players[0].send("forfeit");
  await world.until(() => replayIdOf(spectator) !== replay.id);
  expect(await replayFor(world, spectator)).toMatchObject({
    status: "verified",
    replay: { result: { winner: 1, reason: "forfeit" }, log: [{ type: "sky" }] },
  });
});

test("the seed in a replay tells nothing of the rematch, or of the bot", async () => {
  const world = await startTestServer({ duel: { seed: undefined } });
  const { enter, asked, duelOf } = duelHelpers(world);
  const player = await enter({ kind: "duel", opponent: "easy", format: "singles" });
  await asked(player);
  const firstBot = duelOf(player).random;
  player.send("forfeit");
  await world.until(() => replayIdOf(player));
  const { seed } = unpackReplay(await downloadReplay(world, replayIdOf(player)), inflate).body.head.proof
    .opening;
  player.send("ready", { ready: true });
  await world.until(() => player.duel.round === 2);

  // A seed drawn from a generator is its very state, give or take a rounding.
  const foreseen = [seed, seed + 1].flatMap((state) => {
    const generator = Object.assign(new Random(0), { state });
    return Array.from({ length: 200 }, () => generator.seed());
  });
  const { currentRound, random } = duelOf(player);
  expect(random).not.toBe(firstBot);
  for (const secret of [currentRound.opening.seed, random.seed(), firstBot.seed()])
    expect(foreseen).not.toContain(secret);
});
