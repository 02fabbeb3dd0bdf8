import { setTimeout as wait } from "node:timers/promises";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { TICKS_PER_PATCH } from "../../shared/protocol/limits.ts";
import { startTestbed } from "../load/testbed.ts";

const SPECTATORS = 200;
/** The warm-up outlasts the quick clock checks with which a spectator arrives. */
const MS = { warmUp: 12_000, window: 20_000 };

/** One raid of eight in its last phase, which has the most to send: first alone, and then with its audience. */
export async function measureAudience() {
  const rig = await startTestbed("game");
  await rig.server.call("holdFights", [2]);
  await rig.server.call("countEncodings");
  const code = await rig.bots.call("startRaids", rig.origin, 1, MAX_HEROES);
  await wait(MS.warmUp);
  const alone = await rig.measure(MS.window);
  await rig.bots.call("watch", rig.origin, code, SPECTATORS);
  await wait(MS.warmUp);
  const watched = await rig.measure(MS.window);
  await rig.stop();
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
