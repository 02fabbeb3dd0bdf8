import { describe, expect, test } from "vitest";
import { botViewOfFrame } from "../../bench/load/bot-view-of-frame.ts";
import { inflate } from "../../server/util/inflate.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { decideBotInput } from "../../shared/raid/bots/decide.ts";
import { NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { snapshotToFrame } from "../../shared/view/snapshot-to-frame.ts";
import { BAD_NETWORK } from "../support/relay.ts";
import { downloadReplay, framesOf, roundToThousandths } from "../support/replays.ts";
import { startTestServer } from "../support/test-server.ts";
import { ALLY_BOT_SKILL } from "../../shared/raid/bots/skill.ts";
import { createSnapshotReader } from "../../shared/protocol/raid-state.ts";

describe("through a fight with latency, a stall, a drop and a latecomer", () => {
  async function eventfulFight(beforehand = async () => {}) {
    const world = await startTestServer();
    const relay = await world.relay(BAD_NETWORK);
    const friend = await world.host({ name: "Friend" });
    const player = await world.join(friend.code, { via: relay });
    await beforehand(world, friend.code);
    const fight = (who) =>
      (who.onFrame = (frame) =>
        (who.intent = who.hero
          ? decideBotInput(botViewOfFrame(frame, who.seat), ALLY_BOT_SKILL)
          : NEUTRAL_INPUT));
    friend.send("addBot");
    friend.send("start");
    [friend, player].forEach(fight);
    await world.advance(15_000);
    relay.hold("up");
    await world.advance(2500);
    relay.recover();
    await world.advance(10_000);
    const late = await world.join(friend.code, { via: await world.relay(BAD_NETWORK) });
    fight(late);
    await world.stall(friend, 900);
    relay.cut();
    await world.advance(20_000);
    return { world, friend, player, late };
  }

  test("the stored replay verifies, and shows every state that a spectator was sent", async () => {
    const seen = new Map();
    const { world, friend } = await eventfulFight(async (world, code) => {
      const { room } = await world.watch(code);
      const read = createSnapshotReader();
      room.onStateChange(({ raid }) => raid.stage !== "sleeping" && seen.set(raid.tick, read(raid.toJSON())));
    });
    await world.until(() => friend.room.state.room.replayId, 240_000);
    const { status, replay } = verifyReplay(
      await downloadReplay(world, friend.room.state.room.replayId),
      inflate,
    );
    expect([status, replay.result.outcome]).toEqual(["verified", "won"]);
    const frames = framesOf(replay).filter(({ stage }) => stage !== "sleeping");
    expect(frames.length).toBeGreaterThan(secondsToTicks(100) / 2);
    for (const frame of frames)
      expect(roundToThousandths(frame)).toEqual(
        roundToThousandths(snapshotToFrame(seen.get(Math.round(frame.tick)))),
      );
  });

  test("a continuous, a reconnected, a late and a watching client hold equal state, on the server's clock", async () => {
    const { world, friend, player, late } = await eventfulFight();
    const clients = [friend, player, late, await world.watch(friend.code)];
    const histories = clients.map(({ room }) => {
      const byTick = new Map();
      room.onStateChange((state) => byTick.set(state.raid.tick, state.toJSON()));
      return byTick;
    });
    await world.advance(5000);
    const ticks = [...histories[0].keys()].filter((tick) => histories.every((history) => history.has(tick)));
    expect(ticks.length).toBeGreaterThan(60);
    for (const tick of ticks)
      for (const history of histories) expect(history.get(tick)).toEqual(histories[0].get(tick));
    for (const { frame } of clients) expect(Math.abs(frame.tick - world.raidOf(friend).tick)).toBeLessThan(4);
  });
});
