import { setTimeout as wait } from "node:timers/promises";
import { startChild } from "../load/child.ts";
import { startRedis } from "../load/redis.ts";
import { HARMLESS, startRig, UNLIMITED } from "../load/rig.ts";
import type { ServerCalls } from "../load/server.ts";
import { median } from "../statistics.ts";

const ROOMS = { few: 100, many: 25_000 };
const MS = { settle: 2000, idle: 8000 };
const QUICK_PLAYS = { warmUp: 200, inTurn: 200, atOnce: 100 };

/** Another process lists the rooms. It is draining, so that the measured one opens every new raid. */
async function startLister(redisUrl: string) {
  const lister = await startChild<ServerCalls>(new URL("../load/server.ts", import.meta.url));
  await lister.call("startGame", HARMLESS, { redisUrl, processName: "lister" });
  await lister.call("drain");
  return lister;
}

async function among(rooms: number, where: "memory" | "redis") {
  const redis = where === "redis" ? await startRedis() : undefined;
  const [rig, lister] = await Promise.all([
    startRig("game", HARMLESS, { ...UNLIMITED, redisUrl: redis?.url, processName: "measured" }),
    redis && startLister(redis.url),
  ]);
  await (lister ?? rig.server).call("listRooms", rooms);
  // Or the garbage of listing them would be collected in the idle window.
  await rig.server.call("memory");
  await wait(MS.settle);
  const redisBefore = (await redis?.cpuMs()) ?? 0;
  const { cpuMs: idleCpuMs } = await rig.measure(MS.idle);
  const idleRedisCpuMs = (((await redis?.cpuMs()) ?? 0) - redisBefore) / (MS.idle / 1000);

  const time = (count: number, atOnce = false) => rig.bots.call("timeQuickPlays", rig.origin, count, atOnce);
  await time(QUICK_PLAYS.warmUp);
  const quickPlayMs = median(await time(QUICK_PLAYS.inTurn));
  const slowestOfRushMs = Math.max(...(await time(QUICK_PLAYS.atOnce, true)));
  await Promise.all([rig.stop(), lister?.stop()]);
  await redis?.stop();
  return { where, rooms, quickPlayMs, slowestOfRushMs, idleCpuMs, idleRedisCpuMs };
}

/** Quick play, and a process at rest, among few listed rooms and among many. */
export async function measureListings() {
  const listings = [];
  const ratios = { quickPlay: 0, idleCpu: 0 };
  for (const where of ["memory", "redis"] as const) {
    const [few, many] = [await among(ROOMS.few, where), await among(ROOMS.many, where)];
    listings.push(few, many);
    ratios.quickPlay = Math.max(ratios.quickPlay, many.quickPlayMs / few.quickPlayMs);
    ratios.idleCpu = Math.max(ratios.idleCpu, many.idleCpuMs / few.idleCpuMs);
  }
  return { quickPlayRatio: ratios.quickPlay, idleCpuRatio: ratios.idleCpu, listings };
}
