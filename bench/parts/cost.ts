import { startFrozenTestbed, type Measurement } from "../load/alternation.ts";
import { median } from "../statistics.ts";

const PLAYERS = 200;
const ALTERNATIONS = 11;

/** The game against the baseline; a second baseline as a control; and the game as phones on slow links load it. */
export async function measureCost() {
  const testbeds = {
    game: await startFrozenTestbed("game", PLAYERS),
    baseline: await startFrozenTestbed("baseline", PLAYERS),
    control: await startFrozenTestbed("baseline", PLAYERS),
    unpaired: await startFrozenTestbed("game", PLAYERS, false),
  };
  const rounds = [];
  for (let round = 0; round < ALTERNATIONS; round++)
    rounds.push({
      game: await testbeds.game.takeTurn(),
      baseline: await testbeds.baseline.takeTurn(),
      control: await testbeds.control.takeTurn(),
      unpaired: await testbeds.unpaired.takeTurn(),
    });
  await Promise.all(Object.values(testbeds).map((testbed) => testbed.stop()));

  const ratios = rounds.map(({ game, baseline }) => game.cpuMs / baseline.cpuMs);
  const perPlayer = (windows: Measurement[]) => ({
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
