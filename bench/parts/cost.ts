import { setTimeout as wait } from "node:timers/promises";
import { startAlternatingTestbed, type Measurement } from "../load/alternation.ts";
import { median } from "../statistics.ts";

const PLAYERS = 200;
const ALTERNATIONS = 5;
/** All together. The compiler is at work until each boss has used each of its attacks a few times. */
const WARM_UP_MS = 150_000;

/** The game against the baseline: for near phones, far phones and programs. A second baseline is the control. */
export async function measureCost() {
  const testbeds = {
    near: await startAlternatingTestbed("game", PLAYERS),
    baseline: await startAlternatingTestbed("baseline", PLAYERS),
    far: await startAlternatingTestbed("game", PLAYERS, "far"),
    control: await startAlternatingTestbed("baseline", PLAYERS),
    single: await startAlternatingTestbed("game", PLAYERS, "single"),
  };
  await wait(WARM_UP_MS);
  for (const testbed of Object.values(testbeds)) testbed.freeze();
  const turns = new Map<string, Measurement[]>();
  for (let round = 0; round < ALTERNATIONS; round++)
    for (const [name, testbed] of Object.entries(testbeds))
      turns.set(name, [...(turns.get(name) ?? []), await testbed.takeTurn()]);
  await Promise.all(Object.values(testbeds).map((testbed) => testbed.stop()));

  function figuresOf(name: keyof typeof testbeds) {
    const own = turns.get(name) ?? [];
    const ratios = own.map(({ cpuMs }, round) => cpuMs / (turns.get("baseline")?.[round]?.cpuMs ?? NaN));
    return {
      cpuRatio: median(ratios),
      cpuRatioRange: [Math.min(...ratios), Math.max(...ratios)],
      cpuMsPerPlayerSecond: median(own.map(({ cpuMs }) => cpuMs)) / PLAYERS,
      botsCpuShare: median(own.map(({ cpuMs, botsCpuMs }) => botsCpuMs / cpuMs)),
      downBytesPerSecond: median(own.map(({ down }) => down)) / PLAYERS,
      upBytesPerSecond: median(own.map(({ up }) => up)) / PLAYERS,
    };
  }
  return {
    ...figuresOf("near"),
    cpuRatioControl: figuresOf("control").cpuRatio,
    baseline: figuresOf("baseline"),
    // Players at 200 ms, who pair their inputs too. Programs know the figure by this key.
    unpairedInputs: figuresOf("far"),
    singleInputs: figuresOf("single"),
  };
}
