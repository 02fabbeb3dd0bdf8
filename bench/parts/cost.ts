import { setTimeout as wait } from "node:timers/promises";
import { startAlternatingTestbed, type Measurement } from "../load/alternation.ts";
import type { LinkName } from "../load/recorded-bots.ts";
import { median } from "../statistics.ts";

const PLAYERS = 200;
const ALTERNATIONS = 5;
/** A shared machine's speed changes within seconds, so in one alternation each side has several short turns. */
const TURNS_EACH = 4;
/** The compiler is at work until each boss has used each of its attacks a few times. */
const WARM_UP_MS = 120_000;

const cpuIn = (turns: Measurement[], alternation: number): number =>
  turns
    .slice(alternation * TURNS_EACH, (alternation + 1) * TURNS_EACH)
    .reduce((sum, { cpuMs }) => sum + cpuMs, 0);

const figuresOf = (turns: Measurement[]) => ({
  cpuMsPerPlayerSecond: median(turns.map(({ cpuMs }) => cpuMs)) / PLAYERS,
  botsCpuShare: median(turns.map(({ cpuMs, botsCpuMs }) => botsCpuMs / cpuMs)),
  downBytesPerSecond: median(turns.map(({ down }) => down)) / PLAYERS,
  upBytesPerSecond: median(turns.map(({ up }) => up)) / PLAYERS,
});

/** Two at a time: work that is due by the clock goes on falling due in a frozen process, which then does more than its share. */
async function compareWithBaseline(kind: "game" | "baseline", link?: LinkName) {
  const measured = await startAlternatingTestbed(kind, PLAYERS, link);
  const baseline = await startAlternatingTestbed("baseline", PLAYERS);
  await wait(WARM_UP_MS);
  measured.freeze();
  baseline.freeze();
  const [own, bare]: [Measurement[], Measurement[]] = [[], []];
  while (own.length < ALTERNATIONS * TURNS_EACH) {
    own.push(await measured.takeTurn());
    bare.push(await baseline.takeTurn());
  }
  await Promise.all([measured.stop(), baseline.stop()]);
  const ratios = Array.from({ length: ALTERNATIONS }, (_, nth) => cpuIn(own, nth) / cpuIn(bare, nth));
  return {
    cpuRatio: median(ratios),
    cpuRatioRange: [Math.min(...ratios), Math.max(...ratios)],
    ...figuresOf(own),
  };
}

/** The game against the baseline: for near phones, far phones and programs. A second baseline is the control. */
export async function measureCost() {
  const near = await compareWithBaseline("game", "near");
  // Players at 200 ms, who pair their inputs too. Programs know the figure by this key.
  const unpairedInputs = await compareWithBaseline("game", "far");
  const singleInputs = await compareWithBaseline("game", "single");
  const baseline = await compareWithBaseline("baseline");
  return { ...near, cpuRatioControl: baseline.cpuRatio, baseline, unpairedInputs, singleInputs };
}
