import { setTimeout as wait } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../shared/math/units.ts";
import { PARTY_SIZE, startTestbed } from "../load/testbed.ts";

const STEPS = [200, 400, 600, 800, 1000];
const MS = { warmUp: 10_000, window: 10_000 };
/** A room that skips ticks has few late ones, and bots that fall behind are a lighter load, so both count too. */
const HELD = {
  onTimePercent: 99,
  ticksPerSecond: 0.99 * TICKS_PER_SECOND,
  inputsPerSecond: 0.97 * TICKS_PER_SECOND,
};

async function under(kind: "game" | "baseline", players: number) {
  const testbed = await startTestbed(kind);
  await testbed.fillTo(players);
  await wait(MS.warmUp);
  const { cpuMs, botsCpuMs, onTimePercent, ticks, inputs } = await testbed.measure(MS.window);
  await testbed.stop();
  return {
    onTimePercent,
    ticksPerSecond: ticks / (players / PARTY_SIZE),
    inputsPerSecond: inputs / players,
    cpuMs,
    botsCpuMs,
  };
}

/** Tries more and more players in one process. */
export async function measureCapacity() {
  const steps = [];
  for (const players of STEPS) {
    const [game, baseline] = [await under("game", players), await under("baseline", players)];
    steps.push({ players, ...game, baselineOnTimePercent: baseline.onTimePercent });
  }
  const figures = Object.keys(HELD) as (keyof typeof HELD)[];
  const firstMissed = steps.findIndex((step) => figures.some((figure) => step[figure] < HELD[figure]));
  return { playersOnTime: (firstMissed < 0 ? steps.at(-1) : steps[firstMissed - 1])?.players ?? 0, steps };
}
