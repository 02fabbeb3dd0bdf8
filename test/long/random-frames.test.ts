import { Protocol, ProtocolModifier } from "@colyseus/core";
import { expect, test } from "vitest";
import { Random } from "../../shared/math/random.ts";
import { INPUT_PAIR_OPCODE } from "../../shared/protocol/input-pair.ts";
import { JOINS_PER_GUEST } from "../../shared/protocol/limits.ts";
import { snapshotOfRaid } from "../../shared/view/raid-snapshot.ts";
import { startTestServer } from "../support/test-server.ts";

const STAMPED_INPUT = Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED;

test("300 seeded random frames leave every number in the state finite", async () => {
  const world = await startTestServer({ stepMs: 20 });
  const neighbour = await world.quick();
  const random = new Random(1);
  const kinds = [
    Protocol.ROOM_DATA,
    Protocol.ROOM_INPUT_RELIABLE,
    STAMPED_INPUT,
    Protocol.JOIN_ROOM,
    INPUT_PAIR_OPCODE,
  ];
  let player = await world.quick();
  for (let count = 0; count < 300; count++) {
    if (player.status !== "playing") {
      player.unload();
      await world.advance((1000 * JOINS_PER_GUEST.seconds) / JOINS_PER_GUEST.count);
      player = await world.quick({ token: player.token });
    }
    const bytes = Array.from({ length: random.below(12) }, () => random.below(256));
    player.room.connection.send(Uint8Array.from([random.pick(kinds), ...bytes]));
    await world.advance(40);
  }
  // JSON writes NaN and Infinity as null. There is no recap until the fight is over, no audience, and no run.
  const { recap, audienceChoice, run, ...snapshot } = snapshotOfRaid(world.raidOf(neighbour));
  expect(JSON.stringify([snapshot, recap ?? {}, audienceChoice ?? {}, run ?? {}])).not.toContain("null");
  const { tick } = neighbour.room.state.raid;
  await world.advance(1000);
  expect(neighbour.room.state.raid.tick - tick).toBeGreaterThanOrEqual(28);
});
