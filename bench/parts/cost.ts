import { setTimeout as wait } from "node:timers/promises";
import { startRig, type Rig } from "../load/rig.ts";
import { median } from "../statistics.ts";

const PLAYERS = 200;
const ALTERNATIONS = 11;
const MS = { warmUp: 15_000, afterThaw: 1000, window: 3000 };

async function warmedUp(kind: "game" | "baseline", pairsInputs = true): Promise<Rig> {
  const rig = await startRig(kind);
  await rig.fillTo(PLAYERS, pairsInputs);
  await wait(MS.warmUp);
  rig.freeze();
  return rig;
}

async function turnOf(rig: Rig) {
  rig.thaw();
  await wait(MS.afterThaw);
  const window = await rig.measure(MS.window);
  rig.freeze();
  if (window.sockets !== PLAYERS) throw new Error(`${window.sockets} players are left, of ${PLAYERS}.`);
  return window;
}

/**
 * The game, the baseline, a second baseline, and the game as phones on a slow link load it take turns. Each is frozen
 * while another runs, so that drift in the machine cancels.
 */
export async function measureCost() {
  const rigs = [
    await warmedUp("game"),
    await warmedUp("baseline"),
    await warmedUp("baseline"),
    await warmedUp("game", false),
  ] as const;
  const rounds = [];
  for (let round = 0; round < ALTERNATIONS; round++)
    rounds.push({
      game: await turnOf(rigs[0]),
      baseline: await turnOf(rigs[1]),
      control: await turnOf(rigs[2]),
      unpaired: await turnOf(rigs[3]),
    });
  await Promise.all(rigs.map((rig) => rig.stop()));

  const ratios = rounds.map(({ game, baseline }) => game.cpuMs / baseline.cpuMs);
  const perPlayer = (windows: Awaited<ReturnType<typeof turnOf>>[]) => ({
    cpuMsPerPlayerSecond: median(windows.map(({ cpuMs }) => cpuMs)) / PLAYERS,
    downBytesPerSecond: median(windows.map(({ down }) => down)) / PLAYERS,
    upBytesPerSecond: median(windows.map(({ up }) => up)) / PLAYERS,
  });
  return {
    cpuRatio: median(ratios),
    cpuRatioRange: [Math.min(...ratios), Math.max(...ratios)],
    cpuRatioControl: median(rounds.map(({ control, baseline }) => control.cpuMs / baseline.cpuMs)),
    ...perPlayer(rounds.map(({ game }) => game)),
    baseline: perPlayer(rounds.map(({ baseline }) => baseline)),
    unpairedInputs: {
      cpuRatio: median(rounds.map(({ unpaired, baseline }) => unpaired.cpuMs / baseline.cpuMs)),
      ...perPlayer(rounds.map(({ unpaired }) => unpaired)),
    },
  };
}
