// Rigs that are compared take turns, each frozen while another runs, so that drift in the machine cancels.
import { setTimeout as wait } from "node:timers/promises";
import { startTestbed } from "./testbed.ts";

const MS = { warmUp: 15_000, afterThaw: 1000, window: 3000 };

/** Full, warm and frozen. Each turn thaws it for one window. */
export async function startFrozenTestbed(kind: "game" | "baseline", players: number, pairsInputs = true) {
  const rig = await startTestbed(kind);
  await rig.fillTo(players, pairsInputs);
  await wait(MS.warmUp);
  rig.freeze();
  return {
    ...rig,
    async takeTurn() {
      rig.thaw();
      await wait(MS.afterThaw);
      const window = await rig.measure(MS.window);
      rig.freeze();
      if (window.sockets !== players) throw new Error(`${window.sockets} players are left, of ${players}.`);
      return window;
    },
  };
}

export type Measurement = Awaited<ReturnType<Awaited<ReturnType<typeof startFrozenTestbed>>["takeTurn"]>>;
