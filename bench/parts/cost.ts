import { startFrozenTestbed, type Measurement } from "../load/alternation.ts";
import { median } from "../statistics.ts";

const PLAYERS = 200;
const ALTERNATIONS = 5;

/** The game against the baseline: for near phones, far phones and programs. A second baseline is the control. */
export async function measureCost() {
  const testbeds = {
    near: await startFrozenTestbed("game", PLAYERS),
    baseline: await startFrozenTestbed("baseline", PLAYERS),
    far: await startFrozenTestbed("game", PLAYERS, "far"),
    control: await startFrozenTestbed("baseline", PLAYERS),
    single: await startFrozenTestbed("game", PLAYERS, "single"),
  };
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
