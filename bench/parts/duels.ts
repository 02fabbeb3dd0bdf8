import { setTimeout as wait } from "node:timers/promises";
import { startTestbed } from "../load/testbed.ts";

/** As fast as bots can answer; then a thousand at a quick player's pace. */
const LOADS = {
  flatOut: { duels: 40, thinkMs: 0, warmUpMs: 8000 },
  paced: { duels: 1000, thinkMs: 4000, warmUpMs: 10_000 },
};
const WINDOW_MS = 15_000;

async function under({ duels, thinkMs, warmUpMs }: typeof LOADS.paced) {
  const testbed = await startTestbed("game");
  const empty = await testbed.server.call("memory");
  await testbed.bots.call("keepDuelling", testbed.origin, duels, thinkMs);
  await wait(warmUpMs);
  const { turns, cpuMs, sockets } = await testbed.measure(WINDOW_MS);
  const { heldBytes } = await testbed.server.call("memory");
  await testbed.stop();
  const underWay = Math.floor(sockets / 2);
  return { turns, cpuMs, underWay, kilobytesEach: (heldBytes - empty.heldBytes) / 1000 / underWay };
}

export async function measureDuels() {
  const flatOut = await under(LOADS.flatOut);
  const paced = await under(LOADS.paced);
  return {
    duelTurnsPerSecond: flatOut.turns,
    concurrentDuels: paced.underWay,
    duels: {
      cpuMsPerTurn: flatOut.cpuMs / flatOut.turns,
      concurrentTurnsPerSecond: paced.turns,
      concurrentCpuMsPerSecond: paced.cpuMs,
      kilobytesEach: paced.kilobytesEach,
    },
  };
}
