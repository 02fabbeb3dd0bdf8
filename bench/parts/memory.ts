import { setTimeout as wait } from "node:timers/promises";
import { startTestbed } from "../load/testbed.ts";

const MATCHES = { total: 1000, between: 200, atOnce: 50 };
const THINK_MS = 20;

/** Whole matches, stored with their replays. Memory is read each time that every room has closed. */
export async function measureMemory() {
  const testbed = await startTestbed("game", { bossHealth: 1, bossStrength: 1 });
  // The limits remember each new guest for an hour, which would hide a leak or pass for one.
  await testbed.bots.call("reuseGuests", 2 * MATCHES.between);
  const memory = [];
  for (let matches = MATCHES.between; matches <= MATCHES.total; matches += MATCHES.between) {
    await testbed.bots.call("playMatches", testbed.origin, MATCHES.between, MATCHES.atOnce, THINK_MS);
    while ((await testbed.server.call("totals")).rooms > 0) {
      await testbed.server.call("skipAhead");
      await wait(500);
    }
    const { heldBytes, residentBytes } = await testbed.server.call("memory");
    memory.push({ matches, heldMegabytes: heldBytes / 1e6, residentMegabytes: residentBytes / 1e6 });
  }
  await testbed.stop();
  return { memory };
}
