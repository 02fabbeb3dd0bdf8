import { setTimeout as wait } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import { startRig } from "../load/rig.ts";

const STEPS = [60, 200, 400, 600, 800, 1000];
const MS = { warmUp: 12_000, window: 10_000 };
/** A room that skips ticks has few late ones, so their number counts too. */
const HELD = { onTimePercent: 99, ticksPerSecond: 0.99 * TICKS_PER_SECOND };

/** A process for each step, so that its raids are all of one age: their recordings grow as they go. */
async function climb(kind: "game" | "baseline") {
  const steps = [];
  for (const players of STEPS) {
    const rig = await startRig(kind);
    await rig.fillTo(players);
    await wait(MS.warmUp);
    const { cpuMs, botsCpuMs, onTimePercent, ticks, rooms } = await rig.measure(MS.window);
    const { heldBytes } = await rig.server.call("memory");
    await rig.stop();
    steps.push({ players, cpuMs, botsCpuMs, heldBytes, onTimePercent, ticksPerSecond: ticks / rooms });
  }
  return steps;
}

/** Tries more and more players in one process. What each further player costs is taken between two steps. */
export async function measureCapacity() {
  const game = await climb("game");
  const baseline = await climb("baseline");
  const firstMissed = game.findIndex(
    ({ onTimePercent, ticksPerSecond }) =>
      onTimePercent < HELD.onTimePercent || ticksPerSecond < HELD.ticksPerSecond,
  );
  return {
    playersOnTime: (firstMissed < 0 ? game.at(-1) : game[firstMissed - 1])?.players ?? 0,
    steps: game.map(({ heldBytes, ...step }, index) => {
      const before = game[index - 1];
      const added = step.players - (before?.players ?? NaN);
      return {
        ...step,
        baselineOnTimePercent: baseline[index]?.onTimePercent,
        baselineCpuMs: baseline[index]?.cpuMs,
        cpuMsPerFurtherPlayer: before && (step.cpuMs - before.cpuMs) / added,
        kilobytesPerFurtherPlayer: before && (heldBytes - before.heldBytes) / 1000 / added,
      };
    }),
  };
}
