// Thousands of fights would freeze a phone's page for seconds, so they run here.
import { BattleSimulation, type SimulationOptions } from "../../../shared/battle/battle-simulation.ts";

addEventListener("message", ({ data }: MessageEvent<SimulationOptions>) => {
  postMessage(new BattleSimulation(data).ranking().report);
});
