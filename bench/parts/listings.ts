import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChild } from "../load/child-process.ts";
import { startRedis } from "../load/redis.ts";
import type { ServerCalls, ServerSettings } from "../load/server.ts";
import { HARMLESS_YETI, NO_LOAD_LIMITS, startTestbed } from "../load/testbed.ts";
import { median } from "../statistics.ts";

const ROOMS = { few: 100, many: 25_000 };
/** Enough for the median to pass over the collections with which V8 shrinks each thread's heap after a start. */
const IDLE = { windows: 21, ms: 2000 };
const QUICK_PLAYS = { warmUp: 200, rounds: 5, inTurn: 40, atOnce: 100 };

/** Another process lists the rooms. It is draining, so that the measured one opens every new raid. */
async function startLister(shared: ServerSettings) {
  const lister = await startChild<ServerCalls>(new URL("../load/server.ts", import.meta.url));
  await lister.call("startGame", HARMLESS_YETI, { ...shared, processName: "lister" });
  await lister.call("drain");
  return lister;
}

async function startAmong(rooms: number, where: "memory" | "redis") {
  const redis = where === "redis" ? await startRedis() : undefined;
  const shared = { redisUrl: redis?.url, dataDir: mkdtempSync(join(tmpdir(), "downworld-bench-")) };
  const testbed = await startTestbed("game", HARMLESS_YETI, {
    ...NO_LOAD_LIMITS,
    ...shared,
    processName: "measured",
  });
  const lister = redis && (await startLister(shared));
  await (lister ?? testbed.server).call("listRooms", rooms);
  // Or the garbage of listing them would be collected while it rests.
  await testbed.server.call("memory");
  const samples: Record<"quickPlayMs" | "slowestOfRushMs" | "idleCpuMs" | "idleRedisCpuMs", number[]> = {
    ...{ quickPlayMs: [], slowestOfRushMs: [], idleCpuMs: [], idleRedisCpuMs: [] },
  };
  const time = (count: number, atOnce = false) =>
    testbed.bots.call("timeQuickPlays", testbed.origin, count, atOnce);
  const redisCpuMs = async () => (await redis?.cpuMs()) ?? 0;

  return {
    async rest(): Promise<void> {
      const before = await redisCpuMs();
      samples.idleCpuMs.push((await testbed.measure(IDLE.ms)).cpuMs);
      samples.idleRedisCpuMs.push(((await redisCpuMs()) - before) / (IDLE.ms / 1000));
    },
    warmUp: () => time(QUICK_PLAYS.warmUp),
    async play(): Promise<void> {
      samples.quickPlayMs.push(...(await time(QUICK_PLAYS.inTurn)));
      samples.slowestOfRushMs.push(Math.max(...(await time(QUICK_PLAYS.atOnce, true))));
    },
    async finish() {
      await Promise.all([testbed.stop(), lister?.stop()]);
      await redis?.stop();
      rmSync(shared.dataDir, { recursive: true });
      const medians = Object.entries(samples).map(([name, values]) => [name, median(values)]);
      return { where, rooms, ...(Object.fromEntries(medians) as Record<keyof typeof samples, number>) };
    },
  };
}

/** Quick play, and a process at rest, among few listed rooms and among many. They take turns, so that drift cancels. */
export async function measureListings() {
  const listings = [];
  const ratios = { quickPlay: 0, idleCpu: 0 };
  for (const where of ["memory", "redis"] as const) {
    const both = await Promise.all([startAmong(ROOMS.few, where), startAmong(ROOMS.many, where)]);
    for (let window = 0; window < IDLE.windows; window++) await Promise.all(both.map((one) => one.rest()));
    await Promise.all(both.map((one) => one.warmUp()));
    for (let round = 0; round < QUICK_PLAYS.rounds; round++) for (const one of both) await one.play();
    const [few, many] = await Promise.all([both[0].finish(), both[1].finish()]);
    listings.push(few, many);
    ratios.quickPlay = Math.max(ratios.quickPlay, many.quickPlayMs / few.quickPlayMs);
    ratios.idleCpu = Math.max(ratios.idleCpu, many.idleCpuMs / few.idleCpuMs);
  }
  return { quickPlayRatio: ratios.quickPlay, idleCpuRatio: ratios.idleCpu, listings };
}
