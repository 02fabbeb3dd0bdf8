import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import type { BotCalls } from "../load/bots.ts";
import { startChild } from "../load/child-process.ts";
import { PARTY_SIZE } from "../load/testbed.ts";
import { largestBrawls } from "../stalls/brawls.ts";
import type { Disturbance } from "../stalls/disturbance.ts";
import { hardTriples } from "../stalls/hard-triples.ts";
import { ladderAndCleanUp, manyExports } from "../stalls/large-database.ts";
import { rapidRematches } from "../stalls/rematches.ts";
import type { StallServerCalls } from "../stalls/server.ts";

const WARM_UP_MS = 2000;

/** What the machine itself does to a raid. */
const nothing: Disturbance = {
  name: "nothing",
  prepare: () => Promise.resolve({ run: () => wait(5000, {}) }),
};

const DISTURBANCES = [nothing, hardTriples, rapidRematches, largestBrawls, manyExports, ladderAndCleanUp];

async function beside(disturbance: Disturbance) {
  const dataDir = mkdtempSync(join(tmpdir(), "downworld-bench-"));
  process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  await disturbance.fill?.(dataDir);
  const [server, raiders] = await Promise.all([
    startChild<StallServerCalls>(new URL("../stalls/server.ts", import.meta.url)),
    startChild<BotCalls>(new URL("../load/bots.ts", import.meta.url)),
  ]);
  const origin = `http://127.0.0.1:${await server.call("start", dataDir)}`;
  await raiders.call("startRaids", origin, 1, PARTY_SIZE);
  const ready = await disturbance.prepare(origin, { dataDir, cleanUp: () => server.call("cleanUp") });
  await wait(WARM_UP_MS);

  await server.call("longestGapMs");
  const figures = await ready.run();
  const longestGapMs = await server.call("longestGapMs");
  ready.leave?.();
  await raiders.stop();
  await server.stop();
  return { beside: disturbance.name, longestGapMs, ...figures };
}

/** The longest gap between two ticks of a raid, which is 33 ms at best, beside each disturbance. */
export async function measureStalls() {
  const stalls = [];
  for (const disturbance of DISTURBANCES) stalls.push(await beside(disturbance));
  return { stalls };
}
