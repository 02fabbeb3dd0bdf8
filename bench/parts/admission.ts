import { setTimeout as wait } from "node:timers/promises";
import { HARMLESS_YETI, startTestbed, type Testbed } from "../load/testbed.ts";
import { median } from "../statistics.ts";

const CROWD = { raiders: 2000, perSecond: 50 };
const MS = { full: 15_000, refill: 25_000, window: 5000 };
/** Of those inside, the share who leave at the end. */
const LEAVERS = 1 / 3;

/** What the server has done in each window of the next `ms`. */
async function follow({ server, bots, origin }: Testbed, stage: string, ms: number) {
  const totals = () => Promise.all([server.call("totals"), bots.call("totals")]);
  const windows = [];
  let [before, botsBefore] = await totals();
  let refused = (await bots.call("quickPlayRefusalsMs")).length;
  while (windows.length < ms / MS.window) {
    await wait(MS.window);
    const [after, botsAfter] = await totals();
    const seconds = (after.at - before.at) / 1000;
    const { load } = (await (await fetch(`${origin}/healthz`)).json()) as { load: number };
    const refusalsMs = (await bots.call("quickPlayRefusalsMs")).slice(refused);
    refused += refusalsMs.length;
    windows.push({
      ...{ stage, inside: after.sockets, raids: after.rooms, asleep: after.raidsNotFighting, load },
      ticksPerSecond: (after.firstRaidTicks - before.firstRaidTicks) / seconds,
      inputsPerSecond:
        (botsAfter.inputs - botsBefore.inputs) / seconds / ((before.sockets + after.sockets) / 2),
      cpuMs: (after.cpuMs - before.cpuMs) / seconds,
      botsCpuMs: (botsAfter.cpuMs - botsBefore.cpuMs) / seconds,
      slowestRefusalMs: Math.max(0, ...refusalsMs),
    });
    [before, botsBefore] = [after, botsAfter];
  }
  return windows;
}

/** More raiders tap quick play than a process can take, on its default settings. Then some leave. */
export async function measureAdmission() {
  const testbed = await startTestbed("game", HARMLESS_YETI, {});
  const { server, bots, origin } = testbed;
  await server.call("holdFights", [0, 1, 2]);
  // One timer ticks every room, so measuring the first is enough.
  await bots.call("startRaids", origin, 1, 1);
  await bots.call("sendQuickPlayers", origin, CROWD.raiders - 1, CROWD.perSecond);
  const windows = await follow(testbed, "ramp", (1000 * CROWD.raiders) / CROWD.perSecond);
  windows.push(...(await follow(testbed, "full", MS.full)));

  const inside = await bots.call("quickPlayersInside");
  const left = await bots.call("removeQuickPlayers", inside * LEAVERS);
  windows.push(...(await follow(testbed, "refill", MS.refill)));
  const letIn = (await bots.call("quickPlayersInside")) - (inside - left);
  const refusalsMs = await bots.call("quickPlayRefusalsMs");
  await testbed.stop();
  return {
    admittedTicksPerSecond: Math.min(...windows.map(({ ticksPerSecond }) => ticksPerSecond)),
    slowestRefusalMs: Math.max(...refusalsMs),
    admission: {
      admitted: inside + 1,
      refusals: refusalsMs.length,
      refusalMs: median(refusalsMs),
      left,
      letIn,
    },
    admissionWindows: windows,
  };
}
