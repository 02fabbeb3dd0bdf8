// Testbeds that are compared take turns, each frozen while another runs, so that drift in the machine cancels.
import { setTimeout as wait } from "node:timers/promises";
import type { LinkName } from "./recorded-bots.ts";
import { startTestbed } from "./testbed.ts";

const MS = { afterThaw: 600, window: 3000 };

/** Full and running. Once it is frozen, each turn thaws it for one window. */
export async function startAlternatingTestbed(
  kind: "game" | "baseline",
  players: number,
  link: LinkName = "near",
) {
  const testbed = await startTestbed(kind);
  await testbed.fillTo(players, link);
  return {
    ...testbed,
    async takeTurn() {
      testbed.thaw();
      await wait(MS.afterThaw);
      const window = await testbed.measure(MS.window);
      testbed.freeze();
      if (window.sockets !== players) throw new Error(`${window.sockets} players are left, of ${players}.`);
      return window;
    },
  };
}

export type Measurement = Awaited<
  ReturnType<Awaited<ReturnType<typeof startAlternatingTestbed>>["takeTurn"]>
>;
