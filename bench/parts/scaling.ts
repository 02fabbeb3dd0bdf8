import { setTimeout as wait } from "node:timers/promises";
import { startAlternatingTestbed } from "../load/alternation.ts";
import { median } from "../statistics.ts";

const STEPS = [60, 200, 400, 600];
const ALTERNATIONS = 13;
const WARM_UP_MS = 35_000;

/** What a further player costs, between two loads. Each has its own process, so that all the raids' recordings are of one age. */
export async function measureScaling() {
  const loads = [];
  for (const players of STEPS) {
    const testbed = await startAlternatingTestbed("game", players);
    await wait(WARM_UP_MS);
    testbed.freeze();
    loads.push({ players, testbed, turns: [] as number[] });
  }
  for (let round = 0; round < ALTERNATIONS; round++)
    for (const { testbed, turns } of loads) turns.push((await testbed.takeTurn()).cpuMs);

  const steps: Record<"players" | "cpuMs" | "megabytes", number>[] = [];
  for (const { players, testbed, turns } of loads) {
    testbed.thaw();
    const { heldBytes } = await testbed.server.call("memory");
    await testbed.stop();
    steps.push({ players, cpuMs: median(turns), megabytes: heldBytes / 1e6 });
  }
  return {
    scaling: steps.map((step, index) => {
      const before = steps[index - 1];
      if (!before) return step;
      const added = step.players - before.players;
      return {
        ...step,
        cpuMsPerFurtherPlayer: (step.cpuMs - before.cpuMs) / added,
        kilobytesPerFurtherPlayer: (1000 * (step.megabytes - before.megabytes)) / added,
      };
    }),
  };
}
