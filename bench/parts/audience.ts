import { setTimeout as wait } from "node:timers/promises";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { TICKS_PER_PATCH } from "../../shared/protocol/limits.ts";
import { startTestbed } from "../load/testbed.ts";

const SPECTATORS = 200;
/** The warm-up outlasts the quick clock checks with which a spectator arrives. */
const MS = { warmUp: 12_000, window: 20_000 };

/** One raid of eight in its last phase, which has the most to send: first alone, and then with its audience. */
export async function measureAudience() {
  const testbed = await startTestbed("game");
  await testbed.server.call("holdFights", [2]);
  await testbed.server.call("countEncodings");
  const code = await testbed.bots.call("startRaids", testbed.origin, 1, MAX_HEROES);
  await wait(MS.warmUp);
  const alone = await testbed.measure(MS.window);
  await testbed.bots.call("watch", testbed.origin, code, SPECTATORS);
  await wait(MS.warmUp);
  const watched = await testbed.measure(MS.window);
  await testbed.stop();
  return {
    spectatorCpuMsPerSecond: (watched.cpuMs - alone.cpuMs) / SPECTATORS,
    // Every socket of a room gets the same bytes.
    spectatorBytesPerSecond: watched.down / watched.sockets,
    audience: {
      spectators: watched.sockets - MAX_HEROES,
      ticksPerSecond: watched.ticks,
      onTimePercent: watched.onTimePercent,
      encodingsPerPatch: (watched.encodings * TICKS_PER_PATCH) / watched.ticks,
    },
  };
}
